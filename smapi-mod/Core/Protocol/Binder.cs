using System.Reflection;
using System.Text.Json;

namespace StardewBench.Core;

/// <summary>The bounds of a number, or of the length of a list or a text.</summary>
[AttributeUsage(AttributeTargets.Parameter)]
internal sealed class WithinAttribute : Attribute
{
    public WithinAttribute(long least, long most = long.MaxValue) => (Least, Most) = (least, most);

    public long Least { get; }

    public long Most { get; }
}

/// <summary>
/// Builds a request's records from JSON, as strictly as the client's schemas.
/// The serializer of .NET 6 would fill a missing field with zero and ignore an unknown one.
/// </summary>
internal static class Binder
{
    public static T Bind<T>(JsonElement json) => (T)Bind(typeof(T), json, "args");

    private static object Bind(Type type, JsonElement json, string path)
    {
        type = Nullable.GetUnderlyingType(type) ?? type;
        bool number = json.ValueKind == JsonValueKind.Number;
        if (type == typeof(int)) return number && json.TryGetInt32(out int small) ? small : throw Bad(path, "must be a 32-bit whole number");
        if (type == typeof(long)) return number && json.TryGetInt64(out long large) ? large : throw Bad(path, "must be a whole number");
        if (type == typeof(double)) return number && json.TryGetDouble(out double real) && double.IsFinite(real) ? real : throw Bad(path, "must be a number");
        if (type == typeof(bool)) return json.ValueKind is JsonValueKind.True or JsonValueKind.False ? json.GetBoolean() : throw Bad(path, "must be true or false");
        if (type == typeof(string)) return json.ValueKind == JsonValueKind.String ? json.ToString() : throw Bad(path, "must be text");
        if (type == typeof(Point)) return Bind(typeof(IReadOnlyList<int>), json, path) is int[] { Length: 2 } pair ? new Point(pair[0], pair[1]) : throw Bad(path, "must be [x, y]");
        if (type.IsEnum) return Enum.Parse(type, OneOf(Enum.GetNames(type).ToDictionary(Wire.Word), json, path));
        if (type.IsGenericType) return BindList(type.GenericTypeArguments[0], json, path);
        if (json.ValueKind != JsonValueKind.Object) throw Bad(path, "must be an object");
        if (!type.IsAbstract) return BindRecord(type, json, path, tagged: false);
        json.TryGetProperty("type", out JsonElement tag);
        return BindRecord(OneOf(type == typeof(Edit) ? Wire.Edits : Wire.Actions, tag, $"{path}.type"), json, path, tagged: true);
    }

    private static T OneOf<T>(IReadOnlyDictionary<string, T> choices, JsonElement json, string path) =>
        json.ValueKind == JsonValueKind.String && choices.TryGetValue(json.ToString(), out T? choice)
            ? choice
            : throw Bad(path, $"must be one of {string.Join(", ", choices.Keys)}");

    private static Array BindList(Type element, JsonElement json, string path)
    {
        if (json.ValueKind != JsonValueKind.Array) throw Bad(path, "must be a list");
        var list = Array.CreateInstance(element, json.GetArrayLength());
        int index = 0;
        foreach (JsonElement entry in json.EnumerateArray()) list.SetValue(Bind(element, entry, $"{path}[{index}]"), index++);
        return list;
    }

    private static object BindRecord(Type type, JsonElement json, string path, bool tagged)
    {
        ConstructorInfo constructor = type.GetConstructors().Single();
        ParameterInfo[] members = constructor.GetParameters();
        foreach (JsonProperty given in json.EnumerateObject())
        {
            bool known = (tagged && given.Name == "type") || members.Any(member => Wire.Field(member.Name) == given.Name);
            if (!known) throw Bad($"{path}.{given.Name}", "is not a field");
        }
        return constructor.Invoke(members.Select(member => BindMember(member, json, path)).ToArray());
    }

    private static object? BindMember(ParameterInfo member, JsonElement owner, string ownerPath)
    {
        string name = Wire.Field(member.Name);
        string path = $"{ownerPath}.{name}";
        if (!owner.TryGetProperty(name, out JsonElement json)) return member.IsOptional ? null : throw Bad(path, "is missing");
        if (json.ValueKind == JsonValueKind.Null && !member.IsOptional && IsNullable(member)) return null;
        object value = Bind(member.ParameterType, json, path);
        if (member.GetCustomAttribute<WithinAttribute>() is not { } bounds) return value;
        double size = value switch { Array list => list.Length, string text => text.Length, _ => json.GetDouble() };
        if (size < bounds.Least) throw Bad(path, $"must be at least {bounds.Least}");
        if (size > bounds.Most) throw Bad(path, $"must be at most {bounds.Most}{(value is Array or string ? " long" : "")}");
        return value;
    }

    private static bool IsNullable(ParameterInfo member) =>
        new NullabilityInfoContext().Create(member).WriteState == NullabilityState.Nullable;

    private static BridgeException Bad(string path, string problem) => new(ErrorCode.BadRequest, $"{path} {problem}.");
}
