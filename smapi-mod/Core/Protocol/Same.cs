using System.Collections;

namespace StardewBench.Core;

/// <summary>Equality by content, which the generated records of the state are built on.</summary>
internal static class Same
{
    public static bool Value<T>(T a, T b) => (a, b) switch
    {
        (IDictionary these, IDictionary those) =>
            these.Count == those.Count && these.Keys.Cast<object>().All(key => those.Contains(key) && Value(these[key], those[key])),
        (IEnumerable these and not string, IEnumerable those) => Lists(these.Cast<object?>().ToList(), those.Cast<object?>().ToList()),
        _ => EqualityComparer<T>.Default.Equals(a, b),
    };

    /// <summary>Equal lists are different objects, so a list adds nothing to a hash.</summary>
    public static int Hash<T>(T value) => value is IEnumerable and not string ? 0 : HashCode.Combine(value);

    private static bool Lists(List<object?> a, List<object?> b) => a.Count == b.Count && a.Zip(b, Value).All(same => same);
}
