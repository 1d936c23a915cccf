using StardewValley.GameData.Crops;
using StardewValley.Objects;
using StardewValley.TerrainFeatures;

namespace StardewBench.Adapter;

/// <summary>Reads what is on a tile from the game's three layers: objects, terrain features and clumps.</summary>
internal static class TileReader
{
    private static readonly Tile Ladder = new(true, null, null, new(ThingKind.Ladder, "Ladder", null, null) { Placed = true });

    public static Dictionary<Point, Tile> ReadAll(GameLocation location)
    {
        IEnumerable<Point> places = location.objects.Keys.Concat(location.terrainFeatures.Keys).Concat(location.overlayObjects.Keys)
            .Select(tile => tile.ToCore())
            .Concat(location.resourceClumps.SelectMany(TilesOf))
            .Concat(RealGrounds.Extras(location))
            .Concat(Caves.Ladders(location));
        var tiles = new Dictionary<Point, Tile>();
        foreach (Point at in places)
        {
            if (Read(location, at) is { } tile) tiles[at] = tile;
        }
        return tiles;
    }

    public static Tile? Read(GameLocation location, Point at)
    {
        if (Caves.IsLadder(location, at)) return Ladder;
        if (Caves.ChestAt(location, at) is { } treasure)
        {
            return new(true, null, null, treasure.Items.FirstOrDefault() is { } prize ? new(ThingKind.Pickup, prize.Name) : new(ThingKind.Other, "Empty Chest") { Placed = true });
        }
        if (RealGrounds.ExtraAt(location, at) is { } extra) return new(Blocked: true, Thing: extra);
        location.objects.TryGetValue(at.ToVector(), out GameObject? item);
        location.terrainFeatures.TryGetValue(at.ToVector(), out TerrainFeature? feature);
        ResourceClump? clump = location.resourceClumps.FirstOrDefault(clump => clump.occupiesTile(at.X, at.Y));
        if (item is null && feature is null && clump is null) return null;

        // Wild onions grow in soil too, and must not count as the farmer's crops.
        HoeDirt? dirt = feature is HoeDirt { crop: null or { forageCrop.Value: false } } tilled ? tilled : null;
        return new(
            Blocked: clump is not null || item?.isPassable() == false || feature?.isPassable(Game1.player) == false,
            Soil: dirt is null ? null : dirt.isWatered() ? Soil.Wet : Soil.Dry,
            Crop: dirt?.crop is { } crop ? CropOf(dirt, crop) : null,
            Thing: clump is not null ? ThingOf(clump) : item is not null ? ThingOf(item) : dirt is null && feature is not null ? ThingOf(feature) : null,
            Fertilizer: RealGrounds.FertilizerOf(feature));
    }

    public static IEnumerable<Point> TilesOf(ResourceClump clump) =>
        from dx in Enumerable.Range(0, clump.width.Value)
        from dy in Enumerable.Range(0, clump.height.Value)
        select new Point((int)clump.Tile.X + dx, (int)clump.Tile.Y + dy);

    private static Core.Crop CropOf(HoeDirt dirt, StardewValley.Crop crop)
    {
        bool dead = crop.dead.Value;
        bool ripe = !dead && dirt.readyForHarvest();
        // The last phase is the ripe one, and has no length. After a first harvest the day counts down instead.
        int left = crop.fullyGrown.Value
            ? crop.dayOfCurrentPhase.Value
            : crop.phaseDays.SkipLast(1).Skip(crop.currentPhase.Value).Sum() - crop.dayOfCurrentPhase.Value;
        return new(
            // What wild seeds yield is only decided as they ripen.
            Name: ItemRegistry.GetDataOrErrorItem(crop.isWildSeedCrop() ? crop.netSeedIndex.Value : crop.indexOfHarvest.Value).InternalName,
            DaysLeft: ripe || dead ? 0 : Math.Max(1, left),
            Ripe: ripe,
            Dead: dead,
            Scythe: crop.GetHarvestMethod() == HarvestMethod.Scythe);
    }

    private static Thing ThingOf(GameObject item) => item switch
    {
        _ when item.IsWeeds() => new(ThingKind.Weeds, "Weeds", null, null),
        // A stone keeps the hits that it has left where a machine keeps its minutes.
        _ when item.IsBreakableStone() && Nodes.NameById.TryGetValue(item.ItemId, out string? node) => new(ThingKind.Stone, node, item.MinutesUntilReady, null),
        _ when item.IsBreakableStone() => new(ThingKind.Stone, "Stone", item.MinutesUntilReady > 1 ? item.MinutesUntilReady : null, null),
        _ when item.IsTwig() => new(ThingKind.Twig, "Twig", null, null),
        Chest { giftbox.Value: true } box => new(ThingKind.Pickup, box.Items.FirstOrDefault(gift => gift is not null)?.Name ?? box.Name, null, null),
        Chest { playerChest.Value: true } chest => new(ThingKind.Chest, chest.Name, null, Bags.Describe(chest.GetItemsForPlayer())) { Placed = true },
        // The game calls a lit Cookout Kit a Campfire, though only this one cooks.
        { QualifiedItemId: "(BC)278" } => new(ThingKind.Other, "Cookout Kit") { Placed = true },
        // An artifact spot is spawned too, but takes a hoe.
        { QualifiedItemId: "(O)590" } => new(ThingKind.Other, Grounds.ArtifactSpot),
        { IsSpawnedObject: true, QualifiedItemId: not "(O)SeedSpot" } => new(ThingKind.Pickup, item.Name, null, null),
        _ => new(ThingKind.Other, item.Name, Machine: RealMachines.Read(item)) { Placed = true },
    };

    private static Thing ThingOf(TerrainFeature feature) => feature switch
    {
        Tree { stump.Value: true } stump => new(ThingKind.Stump, "Stump", Math.Round(stump.health.Value, 3), null),
        Tree { growthStage.Value: >= Tree.treeStage } tree => new(ThingKind.Tree, "Tree", Math.Round(tree.health.Value, 3), null),
        // The game gives a sapling a grown tree's health. An axe takes twice as much off a bush, and anything smaller goes at once.
        Tree young => new(ThingKind.Tree, "Sapling", young.growthStage.Value >= Tree.bushStage ? Math.Round(young.health.Value / 2, 3) : 1, null),
        Grass => new(ThingKind.Grass, "Grass", null, null),
        HoeDirt { crop.whichForageCrop.Value: StardewValley.Crop.forageCrop_springOnionID } => new(ThingKind.Pickup, "Spring Onion", null, null),
        HoeDirt => new(ThingKind.Other, "Ginger", null, null),
        Flooring floor => new(ThingKind.Other, ItemRegistry.GetDataOrErrorItem(floor.GetData()?.ItemId).InternalName, null, null) { Placed = true },
        FruitTree tree => RealGrounds.ThingOf(tree),
        Bush { size.Value: Bush.greenTeaBush } tea => RealGrounds.ThingOf(tea),
        _ => new(ThingKind.Other, feature.GetType().Name, null, null),
    };

    private static Thing ThingOf(ResourceClump clump) => new(
        ThingKind.Other,
        clump is GiantCrop ? "Giant Crop" : clump.parentSheetIndex.Value switch
        {
            ResourceClump.stumpIndex => "Large Stump",
            ResourceClump.hollowLogIndex => "Large Log",
            ResourceClump.meteoriteIndex => "Meteorite",
            ResourceClump.greenRainBush1Index or ResourceClump.greenRainBush2Index => "Large Weeds",
            _ => "Boulder",
        },
        Health: Math.Round(clump.health.Value, 3))
    { Corner = clump.Tile.ToCore() };
}
