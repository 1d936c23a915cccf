namespace StardewBench.Core;

/// <summary>Every record of the state at one moment.</summary>
internal sealed record Snapshot(
    World? World,
    Dictionary<string, Player> Players,
    Dictionary<string, GameMap> Maps,
    Dictionary<string, Villager> Villagers,
    Dictionary<string, Monster> Monsters,
    Dictionary<string, Recipe> Recipes,
    IReadOnlyList<Item>? Bin,
    Dictionary<string, Dictionary<Point, Tile>> Tiles,
    Dictionary<string, int> Counters)
{
    public static readonly Snapshot Empty = new(null, new(), new(), new(), new(), new(), null, new(), new());

    public Delta Since(Snapshot old)
    {
        var tiles = new Dictionary<string, Dictionary<string, Tile?>>();
        foreach (string map in Tiles.Keys.Union(old.Tiles.Keys))
        {
            var changes = Changes(old.Tiles.GetValueOrDefault(map) ?? new(), Tiles.GetValueOrDefault(map) ?? new(), Equals);
            if (changes is not null) tiles[map] = changes;
        }
        var counters = Counters.Where(counter => old.Counters.GetValueOrDefault(counter.Key) != counter.Value).ToList();
        return new(
            World == old.World ? null : World,
            Changes(old.Players, Players, EncodeAlike),
            Changes(old.Maps, Maps, EncodeAlike),
            Changes(old.Villagers, Villagers, Equals),
            Changes(old.Monsters, Monsters, EncodeAlike),
            Changes(old.Recipes, Recipes, EncodeAlike),
            old.Bin is not null && Bin?.SequenceEqual(old.Bin) == true ? null : Bin,
            tiles.Count > 0 ? tiles : null,
            counters.Count > 0 ? new(counters) : null);
    }

    /// <summary>A record's own equality compares the lists in it by reference.</summary>
    private static bool EncodeAlike(object a, object b) => ReferenceEquals(a, b) || Wire.Encode(a).AsSpan().SequenceEqual(Wire.Encode(b));

    private static Dictionary<string, T?>? Changes<TKey, T>(Dictionary<TKey, T> old, Dictionary<TKey, T> now, Func<object, object, bool> same)
        where TKey : notnull
        where T : class
    {
        var changes = new Dictionary<string, T?>();
        foreach ((TKey key, T value) in now)
        {
            if (!old.TryGetValue(key, out T? was) || !same(was, value)) changes[$"{key}"] = value;
        }
        foreach (TKey key in old.Keys.Where(key => !now.ContainsKey(key))) changes[$"{key}"] = null;
        return changes.Count > 0 ? changes : null;
    }
}
