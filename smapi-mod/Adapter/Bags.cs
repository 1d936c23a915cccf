using StardewValley.Extensions;
using StardewValley.Objects;
using StardewValley.Tools;
using GameItem = StardewValley.Item;

namespace StardewBench.Adapter;

/// <summary>Reads and edits a farmer's backpack.</summary>
internal static class Bags
{
    /// <summary>The list of items can be shorter or longer than the backpack.</summary>
    public static Core.Item?[] Read(Farmer who) =>
        Enumerable.Range(0, who.MaxItems).Select(slot => who.Items.ElementAtOrDefault(slot) is { } item ? Describe(item) : null).ToArray();

    public static Vitals VitalsOf(Farmer who) => new(
        Stamina: Math.Round(who.Stamina, 3),
        MaxStamina: who.MaxStamina,
        Exhausted: who.exhausted.Value,
        Health: who.health,
        MaxHealth: who.maxHealth,
        Bag: Read(who),
        Can: BestCan(who) is { } can ? new(can.WaterLeft, can.waterCanMax) : null,
        Levels: new(who.farmingLevel.Value, who.miningLevel.Value, who.foragingLevel.Value, who.fishingLevel.Value, who.combatLevel.Value));

    public static WateringCan? BestCan(Farmer who) => who.Items.OfType<WateringCan>().MaxBy(can => can.UpgradeLevel);

    public static void TakeInHand(Farmer who, int slot)
    {
        who.CurrentToolIndex = slot;
        who.netItemStowed.Value = false;
        who.UpdateItemStow();
    }

    public static void Take(Farmer who, string id)
    {
        string? flavor = id.Contains(':') ? Stacks.Sample(id).Name : null;
        for (int slot = 0; slot < who.Items.Count; slot++)
        {
            if (who.Items[slot] is { } item && (item.QualifiedItemId == id || item.Name == flavor)) who.Items[slot] = null;
        }
    }

    /// <summary>The stacks of a chest or the bin, without the gaps.</summary>
    public static Core.Item[] Describe(IEnumerable<GameItem?> items) => items.OfType<GameItem>().Select(Describe).ToArray();

    /// <summary>The game also places fertilizer, tree seeds, furniture and bombs, none of which becomes a thing that can be taken back.</summary>
    public static bool IsPlaceable(GameItem item) =>
        item is GameObject { QualifiedItemId: not ("(O)286" or "(O)287" or "(O)288") } and not (Furniture or Wallpaper)
        && item.isPlaceable() && item.Category is not (GameObject.SeedsCategory or GameObject.fertilizerCategory);

    public static Core.Item Describe(GameItem item)
    {
        // A tool's own name may or may not carry its tier.
        string Tiered(string name) => Grounds.Tiers.ElementAtOrDefault(((Tool)item).UpgradeLevel) + name;
        (ItemKind kind, string name) = item switch
        {
            Axe => (ItemKind.Axe, Tiered("Axe")),
            Hoe => (ItemKind.Hoe, Tiered("Hoe")),
            WateringCan => (ItemKind.Can, Tiered("Watering Can")),
            Pickaxe => (ItemKind.Pickaxe, Tiered("Pickaxe")),
            FishingRod => (ItemKind.Rod, item.Name),
            MeleeWeapon weapon => (weapon.isScythe() ? ItemKind.Scythe : ItemKind.Weapon, item.Name),
            _ => (IsSeed(item) ? ItemKind.Seed : IsPlaceable(item) ? ItemKind.Placeable : ItemKind.Other, item.Name),
        };
        return new(
            Id: item.QualifiedItemId,
            Name: name,
            Count: item.Stack,
            Quality: item.Quality,
            Kind: PlantingOf(item) is null ? kind : ItemKind.Other,
            Planting: PlantingOf(item),
            Price: item.canBeShipped() ? item.sellToStorePrice() : null,
            Energy: item is GameObject { Edibility: not GameObject.inedible } ? item.staminaRecoveredOnConsumption() : null,
            Damage: item is MeleeWeapon blade && kind == ItemKind.Weapon ? new[] { blade.minDamage.Value, blade.maxDamage.Value } : null,
            Defense: item switch
            {
                Boots boots => boots.defenseBonus.Value,
                MeleeWeapon { addedDefense.Value: > 0 } guard => guard.addedDefense.Value,
                _ => null,
            },
            Bait: (item as FishingRod)?.GetBait() is { } bait ? new(bait.Name, bait.Stack) : null,
            Tackle: (item as FishingRod)?.GetTackle().FirstOrDefault(one => one is not null) is { } tackle ? new(tackle.Name, FishingRod.maxTackleUses - tackle.uses.Value) : null);
    }

    private static PlantingKind? PlantingOf(GameItem item) => item switch
    {
        GameObject { Category: GameObject.fertilizerCategory } => PlantingKind.Fertilizer,
        GameObject plant when plant.IsFruitTreeSapling() || plant.IsWildTreeSapling() || plant.IsTeaSapling() || plant.QualifiedItemId == "(O)297" => PlantingKind.Sapling,
        _ => null,
    };

    private static bool IsSeed(GameItem item) =>
        item.HasTypeObject() && (Game1.cropData.ContainsKey(item.ItemId) || item.ItemId is StardewValley.Crop.mixedSeedsId or "MixedFlowerSeeds");
}
