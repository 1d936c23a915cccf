using System.Text.Json;
using System.Text.Json.Serialization;
using System.Text.RegularExpressions;

namespace StardewBench.Core;

/// <summary>How names and values are spelled in a message. The other end is harness/contract/protocol/wire.ts.</summary>
public static partial class Wire
{
    private static readonly JsonNamingPolicy Words = new SnakeCase();

    private static readonly JsonSerializerOptions Options = new()
    {
        PropertyNamingPolicy = JsonNamingPolicy.CamelCase,
        Converters = { new JsonStringEnumConverter(Words), new TileKeys() },
    };

    public static IReadOnlyDictionary<string, Type> Actions { get; } = Variants(typeof(PlayerAction), "Action");

    public static IReadOnlyDictionary<string, Type> Edits { get; } = Variants(typeof(Edit), "Edit");

    /// <summary>An enum's member on the wire: OutOfReach is out_of_reach.</summary>
    public static string Word(string name) => Words.ConvertName(name);

    /// <summary>A record's member on the wire: DaysLeft is daysLeft.</summary>
    public static string Field(string? name) => JsonNamingPolicy.CamelCase.ConvertName(name ?? "");

    public static byte[] Encode(object value) => JsonSerializer.SerializeToUtf8Bytes(value, Options);

    private static Dictionary<string, Type> Variants(Type union, string suffix) =>
        union.Assembly.GetTypes().Where(type => type.BaseType == union).ToDictionary(type => Word(type.Name[..^suffix.Length]));

    /// <summary>A reply holds a tile only as the key of a dictionary. The binder reads those of a request.</summary>
    private sealed class TileKeys : JsonConverter<Point>
    {
        public override void WriteAsPropertyName(Utf8JsonWriter writer, Point value, JsonSerializerOptions options) => writer.WritePropertyName(value.ToString());

        public override void Write(Utf8JsonWriter writer, Point value, JsonSerializerOptions options) => throw new NotSupportedException();

        public override Point Read(ref Utf8JsonReader reader, Type typeToConvert, JsonSerializerOptions options) => throw new NotSupportedException();
    }

    private sealed class SnakeCase : JsonNamingPolicy
    {
        public override string ConvertName(string name) => Regex.Replace(name, "(?<=.)[A-Z]", "_$0").ToLowerInvariant();
    }
}
