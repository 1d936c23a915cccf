namespace StardewBench.TestHost;

/// <summary>A row of slots: the farmer's backpack, or a chest while it is being changed.</summary>
internal sealed class FakeBag
{
    public FakeBag(IEnumerable<Item> items, int size) => Slots = items.Concat(new Item?[size]).Take(size).ToArray();

    public Item?[] Slots { get; private set; }

    public Item[] Stacks => Slots.OfType<Item>().ToArray();

    public int Room(string id, int quality = 0) => Slots.Where(item => Takes(item, id, quality)).Sum(item => StackOf(id) - (item?.Count ?? 0));

    /// <summary>Adds all of them, or none.</summary>
    public bool TryAdd(string id, int count, int quality = 0)
    {
        if (Room(id, quality) < count) return false;
        foreach (int slot in Enumerable.Range(0, Slots.Length).Where(slot => Takes(Slots[slot], id, quality)).OrderBy(slot => Slots[slot] is null))
        {
            int held = Slots[slot]?.Count ?? 0;
            int added = Math.Min(count, StackOf(id) - held);
            if (added > 0) Slots[slot] = FakeData.Items[id] with { Count = held + added, Quality = quality };
            count -= added;
        }
        return true;
    }

    /// <summary>Returns what was taken out.</summary>
    public Item Spend(int slot, int count = 1)
    {
        Item item = Slots[slot] ?? throw new InvalidOperationException($"Slot {slot} is empty.");
        if (count > item.Count) throw new InvalidOperationException($"Slot {slot} holds fewer than {count}.");
        Slots[slot] = item.Count > count ? item with { Count = item.Count - count } : null;
        return item with { Count = count };
    }

    public int CountOf(string name) => Stacks.Where(item => item.Name == name).Sum(item => item.Count);

    /// <summary>Takes out so many of the items that will do, from the lowest quality up.</summary>
    public void Take(Func<Item, bool> willDo, int count)
    {
        foreach (int slot in Enumerable.Range(0, Slots.Length).OrderBy(slot => Slots[slot]?.Quality).ToList())
        {
            if (count > 0 && Slots[slot] is { } item && willDo(item)) count -= Spend(slot, Math.Min(count, item.Count)).Count;
        }
    }

    public void Widen(int size) => Slots = Slots.Concat(new Item?[Math.Max(0, size - Slots.Length)]).ToArray();

    private static bool Takes(Item? held, string id, int quality) => held is null || (held.Id, held.Quality) == (id, quality);

    private static int StackOf(string id) => id[..3] is "(T)" or "(W)" or "(B)" ? 1 : 999;
}
