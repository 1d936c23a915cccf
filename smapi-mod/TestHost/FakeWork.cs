namespace StardewBench.TestHost;

/// <summary>What tools, seeds and hands do to a tile of the fake world.</summary>
internal sealed class FakeWork
{
    /// <summary>A drop lands after the swing has ended, as in the game.</summary>
    private const int DropTicks = 30;

    private readonly FakeFarm farm;
    private readonly FakeFarmer farmer;
    private (string Item, int Count, int Ticks)? drop;

    public FakeWork(FakeFarm farm, FakeFarmer farmer) => (this.farm, this.farmer) = (farm, farmer);

    public bool DropsComing => drop is not null;

    private Dictionary<Point, Tile> Tiles => farm.Tiles[farmer.Location];

    public void Tick()
    {
        if (drop is not var (item, count, ticks)) return;
        drop = ticks > 0 ? (item, count, ticks - 1) : null;
        if (ticks == 0) farmer.Bag.TryAdd(item, count);
    }

    public void Sow(int slot, Point at)
    {
        CropKind kind = Valley.Crops.Single(crop => crop.Seed == farmer.Bag.Slots[slot]?.Id);
        if (kind.Season != farm.Season || Tiles.GetValueOrDefault(at) is not { Soil: not null, Crop: null } tile) return;
        Tiles[at] = tile with { Crop = Valley.Growing(kind, kind.Days) };
        farmer.Bag.SpendOne(slot);
    }

    public bool Unbox(Point at) =>
        Tiles.GetValueOrDefault(at)?.Thing?.Kind == ThingKind.Pickup && farmer.Bag.TryAdd("(O)472", 15) && Tiles.Remove(at);

    /// <summary>Whether a crop came away in the farmer's hands.</summary>
    public bool Pick(Point at)
    {
        Tile? tile = Tiles.GetValueOrDefault(at);
        if (tile?.Crop is not { Ripe: true, Scythe: false } crop || !farmer.Bag.TryAdd(Valley.KindOf(crop).Produce, 1)) return false;
        Tiles[at] = tile with { Crop = null };
        return true;
    }

    public void Strike(ItemKind tool, Point at)
    {
        Tile? tile = Tiles.GetValueOrDefault(at);
        char ground = Valley.Maps[farmer.Location].GroundAt(at);
        if (tool == ItemKind.Can && ground == Ground.Water) farmer.Bag.Water = FakeBag.CanCapacity;
        if (tool == ItemKind.Can && (ground == Ground.Water || farmer.Bag.Water == 0)) return;
        Tire(tool);
        if (tool == ItemKind.Can) farmer.Bag.Water--;

        Tile? left = (tool, tile) switch
        {
            (ItemKind.Can, { Soil: not null }) => tile with { Soil = Soil.Wet },
            (ItemKind.Can, _) => tile,
            (ItemKind.Hoe, null) when ground == Ground.Diggable => new(false, farm.FreshSoil(farmer.Location), null, null),
            (ItemKind.Scythe, { Crop.Dead: true }) => tile with { Crop = null },
            (ItemKind.Scythe, { Crop: { Ripe: true, Scythe: true } crop }) => Drop(Valley.KindOf(crop).Produce, 1, tile with { Crop = null }),
            (ItemKind.Scythe, { Thing.Kind: ThingKind.Grass }) or (ItemKind.Pickaxe, { Soil: not null, Crop: null }) => null,
            (_, { Thing.Kind: ThingKind.Weeds }) => Drop("(O)771", 1, null),
            (ItemKind.Pickaxe, { Thing.Kind: ThingKind.Stone }) => Drop("(O)390", 1, null),
            (ItemKind.Axe, { Thing: { Health: > 1 } thing }) => tile with { Thing = thing with { Health = thing.Health - 1 } },
            (ItemKind.Axe, { Thing.Kind: ThingKind.Twig }) => Drop("(O)388", 1, null),
            (ItemKind.Axe, { Thing.Kind: ThingKind.Tree }) => Drop("(O)388", 12, Valley.TileOf(Placeable.Stump)),
            (ItemKind.Axe, { Thing.Kind: ThingKind.Stump }) => Drop("(O)388", 5, null),
            _ => tile,
        };
        if (left is null) Tiles.Remove(at);
        else Tiles[at] = left;
    }

    private Tile? Drop(string item, int count, Tile? left)
    {
        drop = (item, count, DropTicks);
        return left;
    }

    private void Tire(ItemKind tool)
    {
        if (tool == ItemKind.Scythe) return;
        Skill skill = tool switch { ItemKind.Axe => Skill.Foraging, ItemKind.Pickaxe => Skill.Mining, _ => Skill.Farming };
        farmer.Stamina -= 2 - 0.1 * farmer.Levels[(int)skill];
        farmer.Exhausted |= farmer.Stamina <= 0;
    }
}
