namespace StardewBench.Core;

/// <summary>
/// Compares one part of two snapshots, and gives null if it has not changed. There is a method for each shape that a
/// part can have, and the generated <see cref="Snapshot"/> picks the one that fits.
/// </summary>
internal static class Changes
{
    /// <summary>A record or a list, which is sent whole.</summary>
    public static T? Whole<T>(T? old, T now) where T : class => Same.Value(old, now) ? null : now;

    /// <summary>Records by key: those that are new or changed, and null for those that have gone.</summary>
    public static Dictionary<TKey, T?>? Keyed<TKey, T>(Dictionary<TKey, T>? old, Dictionary<TKey, T>? now)
        where TKey : notnull
        where T : class
    {
        (old, now) = (old ?? new(), now ?? new());
        var changes = new Dictionary<TKey, T?>();
        foreach ((TKey key, T value) in now)
        {
            if (!Same.Value(old.GetValueOrDefault(key), value)) changes[key] = value;
        }
        foreach (TKey key in old.Keys.Where(key => !now.ContainsKey(key))) changes[key] = null;
        return NullIfEmpty(changes);
    }

    /// <summary>Records by map, and then by key.</summary>
    public static Dictionary<string, Dictionary<TKey, T?>>? Nested<TKey, T>(Dictionary<string, Dictionary<TKey, T>>? old, Dictionary<string, Dictionary<TKey, T>> now)
        where TKey : notnull
        where T : class
    {
        old ??= new();
        var changes = new Dictionary<string, Dictionary<TKey, T?>>();
        foreach (string map in now.Keys.Union(old.Keys))
        {
            if (Keyed(old.GetValueOrDefault(map), now.GetValueOrDefault(map)) is { } changed) changes[map] = changed;
        }
        return NullIfEmpty(changes);
    }

    /// <summary>Numbers by key, which are absent while 0 and are never removed.</summary>
    public static Dictionary<string, int>? Numbers(Dictionary<string, int>? old, Dictionary<string, int> now) =>
        NullIfEmpty(new Dictionary<string, int>(now.Where(entry => (old?.GetValueOrDefault(entry.Key) ?? 0) != entry.Value)));

    private static Dictionary<TKey, T>? NullIfEmpty<TKey, T>(Dictionary<TKey, T> changes) where TKey : notnull => changes.Count > 0 ? changes : null;
}
