using GameItem = StardewValley.Item;

namespace StardewBench.Adapter;

/// <summary>Counts, splits and joins stacks in any list of slots: a backpack or a chest.</summary>
internal static class Stacks
{
    private static readonly Dictionary<string, GameObject.PreserveType> Flavored = new()
    {
        ["(O)340"] = GameObject.PreserveType.Honey,
        ["(O)342"] = GameObject.PreserveType.Pickle,
        ["(O)344"] = GameObject.PreserveType.Jelly,
        ["(O)348"] = GameObject.PreserveType.Wine,
        ["(O)350"] = GameObject.PreserveType.Juice,
        ["(O)DriedFruit"] = GameObject.PreserveType.DriedFruit,
        ["(O)DriedMushrooms"] = GameObject.PreserveType.DriedMushroom,
        ["(O)SmokedFish"] = GameObject.PreserveType.SmokedFish,
        ["(O)SpecificBait"] = GameObject.PreserveType.Bait,
    };

    /// <summary>For an edit, which names its item by qualified id. A flavored good adds its ingredient's after a colon, or -1 for none.</summary>
    public static GameItem Sample(string id)
    {
        string[] parts = id.Split(':', 2);
        if (parts.Length == 2 && Flavored.TryGetValue(parts[0], out GameObject.PreserveType good))
        {
            return ItemRegistry.GetObjectTypeDefinition().CreateFlavoredItem(good, parts[1] == "-1" ? null : Sample(parts[1]) as GameObject);
        }
        return ItemRegistry.IsQualifiedItemId(id) && ItemRegistry.Exists(id)
            ? ItemRegistry.Create(id)
            : throw new BridgeException(ErrorCode.BadEdit, $"There is no item with the id {id}.");
    }

    /// <summary>How many more of an item the first slots would hold.</summary>
    public static int Room(IList<GameItem?> items, int slots, ISalable sample) => Enumerable.Range(0, slots).Sum(slot => RoomIn(items, slot, sample));

    /// <summary>Writes to the slots, since the game's own way to receive an item also advances quests and opens messages.</summary>
    public static void Fill(IList<GameItem?> items, int slots, string id, int count, int quality = 0)
    {
        GameItem sample = Sample(id);
        sample.Quality = quality;
        if (Room(items, slots, sample) < count) throw new BridgeException(ErrorCode.BadEdit, $"There is no room for {count} {sample.Name}.");
        while (items.Count < slots) items.Add(null);
        foreach (int slot in Enumerable.Range(0, slots).OrderBy(slot => items[slot] is null))
        {
            int added = Math.Min(count, RoomIn(items, slot, sample));
            if (added == 0) continue;
            GameItem stack = items[slot] ?? sample.getOne();
            stack.Stack = (items[slot]?.Stack ?? 0) + added;
            items[slot] = stack;
            count -= added;
        }
    }

    /// <summary>Takes some out of a slot. A whole stack comes out as itself, so that a tool keeps its state.</summary>
    public static GameItem Split(IList<GameItem?> items, int slot, int count)
    {
        GameItem stack = items[slot] ?? throw new InvalidOperationException($"Slot {slot} is empty.");
        if (count >= stack.Stack)
        {
            items[slot] = null;
            return stack;
        }
        GameItem part = stack.getOne();
        part.Stack = count;
        stack.Stack -= count;
        return part;
    }

    private static int RoomIn(IList<GameItem?> items, int slot, ISalable sample)
    {
        int full = Math.Max(1, sample.maximumStackSize());
        return items.ElementAtOrDefault(slot) is not { } stack ? full : stack.canStackWith(sample) ? Math.Max(0, full - stack.Stack) : 0;
    }
}
