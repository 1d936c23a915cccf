using StardewValley.Extensions;
using StardewValley.Tools;
using GameItem = StardewValley.Item;

namespace StardewBench.Adapter;

/// <summary>Reads and edits a farmer's backpack.</summary>
internal static class Bags
{
    private static readonly string[] Tiers = { "", "Copper ", "Steel ", "Gold ", "Iridium " };

    /// <summary>The list of items can be shorter or longer than the backpack.</summary>
    public static Core.Item?[] Read(Farmer who) =>
        Enumerable.Range(0, who.MaxItems).Select(slot => who.Items.ElementAtOrDefault(slot) is { } item ? Describe(item) : null).ToArray();

    public static WateringCan? FirstCan(Farmer who) => who.Items.OfType<WateringCan>().FirstOrDefault();

    /// <summary>Writes to the slots, since the game's own way to receive an item also advances quests and opens messages.</summary>
    public static void Give(Farmer who, string id, int count)
    {
        if (!ItemRegistry.IsQualifiedItemId(id) || !ItemRegistry.Exists(id)) throw new BridgeException(ErrorCode.BadEdit, $"There is no item with the id {id}.");
        GameItem sample = ItemRegistry.Create(id);
        int full = Math.Max(1, sample.maximumStackSize());
        while (who.Items.Count < who.MaxItems) who.Items.Add(null);
        int[] slots = Enumerable.Range(0, who.MaxItems)
            .Where(slot => who.Items[slot]?.canStackWith(sample) ?? true)
            .OrderBy(slot => who.Items[slot] is null)
            .ToArray();
        int Room(int slot) => Math.Max(0, full - (who.Items[slot]?.Stack ?? 0));
        if (slots.Sum(Room) < count) throw new BridgeException(ErrorCode.BadEdit, $"The bag has no room for {count} {sample.Name}.");
        foreach (int slot in slots)
        {
            int added = Math.Min(count, Room(slot));
            if (added == 0) continue;
            if (who.Items[slot] is { } stack) stack.Stack += added;
            else who.Items[slot] = ItemRegistry.Create(id, added);
            count -= added;
        }
    }

    public static void Take(Farmer who, string id)
    {
        for (int slot = 0; slot < who.Items.Count; slot++)
        {
            if (who.Items[slot]?.QualifiedItemId == id) who.Items[slot] = null;
        }
    }

    private static Core.Item Describe(GameItem item)
    {
        // A tool's own name may or may not carry its tier.
        string Tiered(string name) => Tiers.ElementAtOrDefault(((Tool)item).UpgradeLevel) + name;
        (ItemKind kind, string name) = item switch
        {
            Axe => (ItemKind.Axe, Tiered("Axe")),
            Hoe => (ItemKind.Hoe, Tiered("Hoe")),
            WateringCan => (ItemKind.Can, Tiered("Watering Can")),
            Pickaxe => (ItemKind.Pickaxe, Tiered("Pickaxe")),
            MeleeWeapon weapon => (weapon.isScythe() ? ItemKind.Scythe : ItemKind.Weapon, item.Name),
            _ => (IsSeed(item) ? ItemKind.Seed : ItemKind.Other, item.Name),
        };
        return new(Id: item.QualifiedItemId, Name: name, Count: item.Stack, Quality: item.Quality, Kind: kind);
    }

    private static bool IsSeed(GameItem item) =>
        item.HasTypeObject() && (Game1.cropData.ContainsKey(item.ItemId) || item.ItemId is StardewValley.Crop.mixedSeedsId or "MixedFlowerSeeds");
}
