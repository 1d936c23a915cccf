using System.Reflection;

namespace StardewBench.TestHost;

/// <summary>Lists the core's records field by field, for the test that holds them against the client's schemas.</summary>
internal static class Shapes
{
    public static object Describe() => new
    {
        version = Wire.Version,
        maxRequestBytes = Wire.MaxRequestBytes,
        errors = Of(typeof(ErrorCode)),
        actions = Wire.Actions.ToDictionary(action => action.Key, action => Of(action.Value)),
        edits = Wire.Edits.ToDictionary(edit => edit.Key, edit => Of(edit.Value)),
        result = Of(typeof(CommandResult)),
        state = Of(typeof(Delta)),
        peek = Of(typeof(PeekResult)),
    };

    /// <summary>A record is its fields, an enum its words, and a list or dictionary is what it holds.</summary>
    private static object Of(Type type)
    {
        if (type.IsGenericType) return Of(type.GenericTypeArguments[^1]);
        if (type.IsEnum) return Enum.GetNames(type).Select(Wire.Word);
        if (type == typeof(string)) return "string";
        if (type == typeof(bool)) return "boolean";
        if (type == typeof(double)) return "number";
        if (type == typeof(int) || type == typeof(long) || type == typeof(Point)) return "integer";
        ParameterInfo[] members = type.GetConstructors().Single().GetParameters();
        return members.ToDictionary(member => Wire.Field(member.Name), member => Of(member.ParameterType));
    }
}
