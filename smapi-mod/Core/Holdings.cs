namespace StardewBench.Core;

/// <summary>Works out how a bag, a chest or the bin has changed between two looks.</summary>
internal static class Holdings
{
    /// <summary>By name, the items whose number is not what it was.</summary>
    public static Dictionary<string, int> Change(IEnumerable<Item?> before, IEnumerable<Item?> after) =>
        Goods(after)
            .Concat(Goods(before).Select(item => (item.Name, Count: -item.Count)))
            .GroupBy(item => item.Name, (name, items) => (Name: name, Count: items.Sum(item => item.Count)))
            .Where(item => item.Count != 0)
            .ToDictionary(item => item.Name, item => item.Count);

    /// <summary>What only moved between a bag and a chest or the bin was neither gained nor lost.</summary>
    public static Dictionary<string, int> Unmoved(Dictionary<string, int> bag, Dictionary<string, int> stored) =>
        bag.ToDictionary(item => item.Key, item => item.Value - Math.Clamp(-stored.GetValueOrDefault(item.Key), Math.Min(0, item.Value), Math.Max(0, item.Value)));

    /// <summary>Bait or tackle on a rod is still owned, so that taking it off gains nothing.</summary>
    private static IEnumerable<(string Name, int Count)> Goods(IEnumerable<Item?> items) =>
        items.OfType<Item>().Select(item => (item.Name, item.Count))
            .Concat(items.Select(item => item?.Bait).OfType<Bait>().Select(bait => (bait.Name, bait.Left)))
            .Concat(items.Select(item => item?.Tackle).OfType<Bait>().Select(tackle => (tackle.Name, 1)));
}
