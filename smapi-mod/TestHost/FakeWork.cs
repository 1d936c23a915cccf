namespace StardewBench.TestHost;

/// <summary>What tools, seeds and hands do to a tile of the fake world.</summary>
internal sealed class FakeWork
{
    /// <summary>A drop lands after the swing has ended, as in the game.</summary>
    private const int DropTicks = 30;

    /// <summary>In tiles: how near a drop must be to come to the farmer, and how far from its stump a tree falls.</summary>
    private const int Pull = 2;
    private const int Fall = 4;

    private readonly FakeFarm farm;
    private readonly FakeFarmer farmer;
    private readonly List<(string Item, int Count, Point At)> drops = new();
    private int pulling;

    public FakeWork(FakeFarm farm, FakeFarmer farmer) => (this.farm, this.farmer) = (farm, farmer);

    public bool DropsComing => drops.Any(drop => IsPulled(drop.At));

    public IEnumerable<Point> Drops => drops.Select(drop => drop.At);

    private Dictionary<Point, Tile> Tiles => farm.Tiles[farmer.Location];

    public void Tick()
    {
        pulling = DropsComing ? pulling + 1 : 0;
        if (pulling > DropTicks) Collect(IsPulled);
    }

    public void Collect(Func<Point, bool> from)
    {
        foreach (var drop in drops.Where(drop => from(drop.At))) farmer.Bag.TryAdd(drop.Item, drop.Count);
        drops.RemoveAll(drop => from(drop.At));
    }

    public void Sow(int slot, Point at)
    {
        CropKind kind = FakeData.Crops.Single(crop => crop.Seed == farmer.Bag.Slots[slot]?.Id);
        if (kind.Season != farm.Season || Tiles.GetValueOrDefault(at) is not { Soil: not null, Crop: null } tile) return;
        Tiles[at] = tile with { Crop = FakeData.Growing(kind, kind.Days) };
        farmer.Bag.Spend(slot);
    }

    public void Place(int slot, Point at)
    {
        if (!Tiles.ContainsKey(at)) Tiles[at] = FakeData.Placed(farmer.Bag.Spend(slot).Name);
    }

    public bool PickUp(Point at) =>
        Tiles.GetValueOrDefault(at)?.Thing is { Kind: ThingKind.Pickup, Name: var name }
        && farmer.Bag.TryAdd(FakeData.IdOf(name), name == "Parsnip Seeds" ? 15 : 1)
        && Tiles.Remove(at);

    public bool Unload(Point at) => farm.Furnaces.Collect(farmer.Bag, farmer.Location, at);

    /// <summary>Whether a crop came away in the farmer's hands.</summary>
    public bool Pick(Point at)
    {
        Tile? tile = Tiles.GetValueOrDefault(at);
        if (tile?.Crop is not { Ripe: true, Scythe: false } crop || !farmer.Bag.TryAdd(FakeData.KindOf(crop).Produce, 1)) return false;
        Tiles[at] = tile with { Crop = null };
        return true;
    }

    public void Strike(ItemKind tool, Point at)
    {
        if (tool is not (ItemKind.Weapon or ItemKind.Scythe))
        {
            Hit(tool, at);
            return;
        }
        farm.Mine.Slash(farmer.Location, farmer.Tile, at);
        foreach (Point swept in Arc.Tiles(farmer.Tile, at).Where(Tiles.ContainsKey)) Hit(tool, swept);
    }

    private void Hit(ItemKind tool, Point at)
    {
        Tile? tile = Tiles.GetValueOrDefault(at);
        char ground = FakeData.Maps[farmer.Location].GroundAt(at);
        if (tool == ItemKind.Can && ground == Ground.Water) farmer.Water = FakeFarmer.CanCapacity;
        if (tool == ItemKind.Can && (ground == Ground.Water || farmer.Water == 0)) return;
        bool blade = tool is ItemKind.Weapon or ItemKind.Scythe;
        if (!blade) Tire(tool);
        if (tool == ItemKind.Can) farmer.Water--;

        Tile? left = (tool, tile) switch
        {
            (ItemKind.Can, { Soil: not null }) => tile with { Soil = Soil.Wet },
            (ItemKind.Can, _) => tile,
            (ItemKind.Hoe, null) when ground == Ground.Diggable => new(false, farm.FreshSoil(farmer.Location), null, null),
            (ItemKind.Scythe, { Crop.Dead: true }) => tile with { Crop = null },
            (ItemKind.Scythe, { Crop: { Ripe: true, Scythe: true } crop }) => Drop(FakeData.KindOf(crop).Produce, 1, tile with { Crop = null }),
            (_, { Thing.Kind: ThingKind.Grass } or { Blocked: true, Thing: { Name: "Sapling", Health: 1 } }) when blade => null,
            (ItemKind.Pickaxe, { Soil: not null, Crop: null }) => null,
            (ItemKind.Pickaxe, { Thing: { Placed: true, Kind: not ThingKind.Ladder, Items: null or { Count: 0 } } placed }) => Drop(FakeData.IdOf(placed.Name), 1, null),
            (_, { Thing.Kind: ThingKind.Weeds }) => Drop("(O)771", 1, null),
            (ItemKind.Pickaxe, { Thing: { Kind: ThingKind.Stone, Health: > 1 } rock }) => tile with { Thing = rock with { Health = rock.Health - 1 } },
            (ItemKind.Pickaxe, { Thing.Name: "Copper Node" }) => Drop("(O)378", 1, null),
            (ItemKind.Pickaxe, { Thing.Kind: ThingKind.Stone }) => Drop("(O)390", 1, null),
            (ItemKind.Axe, { Thing: { Health: > 1 } thing }) => tile with { Thing = thing with { Health = thing.Health - 1 } },
            (ItemKind.Axe, { Thing.Kind: ThingKind.Twig }) => Drop("(O)388", 1, null),
            (ItemKind.Axe, { Thing.Kind: ThingKind.Tree }) => Drop("(O)388", 12, FakeData.TileOf(Placeable.Stump), at.Step(Direction.Left, Fall)),
            (ItemKind.Axe, { Thing.Kind: ThingKind.Stump }) => Drop("(O)388", 5, null),
            _ => tile,
        };
        if (left is null && tile?.Thing?.Machine is { Status: MachineStatus.Ready, Output: { } output }) Drop(FakeData.IdOf(output.Name), output.Count, null);
        if (left is null) Tiles.Remove(at);
        else Tiles[at] = left;
        bool bare = !Tiles.Values.Any(other => other.Thing?.Kind is ThingKind.Stone or ThingKind.Ladder);
        if (tile?.Thing?.Kind == ThingKind.Stone && bare && Mines.DepthOf(farmer.Location) > 0) Tiles[at] = FakeData.Ladder;
    }

    private Tile? Drop(string item, int count, Tile? left, Point? at = null)
    {
        drops.Add((item, count, at ?? farmer.Tile));
        return left;
    }

    private bool IsPulled(Point at) => Math.Max(Math.Abs(at.X - farmer.Tile.X), Math.Abs(at.Y - farmer.Tile.Y)) <= Pull;

    private void Tire(ItemKind tool)
    {
        Skill skill = tool switch { ItemKind.Axe => Skill.Foraging, ItemKind.Pickaxe => Skill.Mining, _ => Skill.Farming };
        farmer.Stamina -= 2 - 0.1 * farmer.Levels[(int)skill];
        farmer.Exhausted |= farmer.Stamina <= 0;
    }
}
