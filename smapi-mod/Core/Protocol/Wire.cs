using System.Text.Json;
using System.Text.Json.Serialization;
using System.Text.RegularExpressions;

namespace StardewBench.Core;

/// <summary>How names and values are spelled in a message. The other end is harness/contract/protocol/wire.ts.</summary>
public static class Wire
{
    public const int Version = 1;
    public const int MaxRequestBytes = 4 * 1024 * 1024;

    private static readonly JsonNamingPolicy Words = new SnakeCase();

    private static readonly JsonSerializerOptions Options = new()
    {
        PropertyNamingPolicy = JsonNamingPolicy.CamelCase,
        Converters = { new JsonStringEnumConverter(Words) },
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

    private sealed class SnakeCase : JsonNamingPolicy
    {
        public override string ConvertName(string name) => Regex.Replace(name, "(?<=.)[A-Z]", "_$0").ToLowerInvariant();
    }
}
