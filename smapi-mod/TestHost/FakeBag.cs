namespace StardewBench.TestHost;

internal sealed class FakeBag
{
    public const int CanCapacity = 40;

    public Item?[] Slots { get; } = Valley.Tools.Concat(new Item?[7]).ToArray();

    public int Water { get; set; } = CanCapacity;

    public Can? Can => Slots.Any(item => item?.Kind == ItemKind.Can) ? new(Water, CanCapacity) : null;

    /// <summary>Adds all of them, or none.</summary>
    public bool TryAdd(string id, int count)
    {
        Item item = Valley.Items[id];
        int stack = item.Kind is ItemKind.Seed or ItemKind.Other ? 999 : 1;
        int[] usable = Enumerable.Range(0, Slots.Length).Where(slot => (Slots[slot]?.Id ?? id) == id).OrderBy(slot => Slots[slot] is null).ToArray();
        if (usable.Sum(slot => stack - (Slots[slot]?.Count ?? 0)) < count) return false;
        foreach (int slot in usable)
        {
            int held = Slots[slot]?.Count ?? 0;
            int added = Math.Min(count, stack - held);
            if (added > 0) Slots[slot] = item with { Count = held + added };
            count -= added;
        }
        return true;
    }

    public void SpendOne(int slot) => Slots[slot] = Slots[slot] is { Count: > 1 } item ? item with { Count = item.Count - 1 } : null;
}
