namespace StardewBench.TestHost;

/// <summary>What tools, seeds and hands do to a tile of the fake world.</summary>
internal sealed class FakeWork
{
    /// <summary>A drop lands after the swing has ended, as in the game.</summary>
    private const int DropTicks = 30;

    /// <summary>In tiles: how near a drop must be to come to the farmer, and how far from its stump a tree falls.</summary>
    private const int Pull = 2;
    private const int Fall = 4;

    private const int FuseTicks = 144;
    private const int BlastRadius = 3;

    private readonly FakeFarm farm;
    private readonly FakeFarmer farmer;
    private readonly List<(string Item, int Count, Point At)> drops = new();
    private (string Location, Point At, int Ticks)? bomb;
    private int pulling;

    public FakeWork(FakeFarm farm, FakeFarmer farmer) => (this.farm, this.farmer) = (farm, farmer);

    public bool DropsComing => drops.Any(drop => IsPulled(drop.At));

    public IEnumerable<Point> Drops => drops.Select(drop => drop.At);

    private Dictionary<Point, Tile> Tiles => farm.Tiles[farmer.Location];

    public void Tick()
    {
        pulling = DropsComing ? pulling + 1 : 0;
        if (pulling > DropTicks) Collect(IsPulled);
        if (bomb is not { } lit) return;
        bomb = lit.Ticks > 1 ? lit with { Ticks = lit.Ticks - 1 } : null;
        if (bomb is null) Blast(lit.Location, lit.At);
    }

    public void Collect(Func<Point, bool> from)
    {
        foreach (var drop in drops.Where(drop => from(drop.At))) farmer.Bag.TryAdd(drop.Item, drop.Count);
        drops.RemoveAll(drop => from(drop.At));
    }

    public void Sow(int slot, Point at)
    {
        CropKind? kind = FakeData.Crops.SingleOrDefault(crop => crop.Seed == farmer.Bag.Slots[slot]?.Id);
        if (kind?.Season != farm.Season || Tiles.GetValueOrDefault(at) is not { Soil: not null, Crop: null } tile) return;
        Tiles[at] = tile with { Crop = FakeData.Growing(kind, kind.Days) };
        farmer.Bag.Spend(slot);
    }

    public void Place(int slot, Point at)
    {
        if (!Tiles.ContainsKey(at)) Tiles[at] = FakeData.Placed(farmer.Bag.Spend(slot).Name);
    }

    public void Plant(int slot, Point at)
    {
        if (farmer.Bag.Slots[slot] is not { } item || FakeGrounds.Planted(item, Tiles.GetValueOrDefault(at), farm.Maps[farmer.Location].GroundAt(at)) is not { } tile) return;
        Tiles[at] = tile;
        farmer.Bag.Spend(slot);
    }

    public void Light(int slot, Point at)
    {
        farmer.Bag.Spend(slot);
        bomb = (farmer.Location, at, FuseTicks);
    }

    /// <summary>Whether fruit fell from a tree there.</summary>
    public bool Shake(Point at)
    {
        if (Tiles.GetValueOrDefault(at) is not { Thing: { Fruit: { Count: > 0 } fruit } tree } tile) return false;
        Tiles[at] = tile with { Thing = tree with { Fruit = fruit with { Count = 0 } } };
        Drop(FakeData.IdOf(fruit.Name), fruit.Count, null, at);
        return true;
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
        if (farmer == farm.Farmer) farm.Grounds.Learn(FakeData.KindOf(crop));
        return true;
    }

    public void Strike(Item item, Point at)
    {
        ItemKind tool = item.Kind;
        if (farmer == farm.Farmer && (tool != ItemKind.Can || farmer.Water > 0)) farm.Ranch.Touch(item, at);
        if (tool is ItemKind.Weapon or ItemKind.Scythe)
        {
            farm.Mine.Slash(farmer.Location, farmer.Tile, at);
            foreach (Point swept in Arc.Tiles(farmer.Tile, at).Where(Tiles.ContainsKey)) Hit(tool, swept);
        }
        else if (item.Name == "Copper Axe" && Tiles.GetValueOrDefault(at) is { Thing: { Name: "Large Stump", Corner: { } corner } stump } tile)
        {
            farm.Grounds.Cover(farmer.Location, corner, stump.Health > 1.5 ? tile with { Thing = stump with { Health = stump.Health - 1.5 } } : Drop(FakeData.IdOf("Hardwood"), 2, null));
        }
        else if (tool != ItemKind.Other)
        {
            foreach (Point worked in FakeGrounds.Charged(at, farmer.Facing, farmer.Power)) Hit(tool, worked);
        }
    }

    private void Blast(string location, Point bomb)
    {
        farm.Mine.Blast(location, bomb, BlastRadius);
        foreach ((Point at, Tile tile) in farm.Tiles[location].Where(entry => entry.Value.Thing?.Kind == ThingKind.Stone && bomb.IsWithin(BlastRadius, entry.Key)).ToList())
        {
            farm.Tiles[location].Remove(at);
            Drop(FakeData.IdOf(tile.Thing?.Name == "Copper Node" ? "Copper Ore" : "Stone"), 1, null, at);
        }
    }

    private void Hit(ItemKind tool, Point at)
    {
        Tile? tile = Tiles.GetValueOrDefault(at);
        char ground = farm.Maps[farmer.Location].GroundAt(at);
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
            (ItemKind.Hoe, { Thing.Name: Grounds.ArtifactSpot }) => Drop(FakeData.IdOf("Clay"), 1, new(false, farm.FreshSoil(farmer.Location), null, null), at),
            (ItemKind.Scythe, { Crop.Dead: true }) => tile with { Crop = null },
            (ItemKind.Scythe, { Crop: { Ripe: true, Scythe: true } crop }) => Drop(FakeData.KindOf(crop).Produce, 1, tile with { Crop = null }),
            (_, { Thing.Kind: ThingKind.Grass } or { Blocked: true, Thing: { Name: "Sapling", Health: 1 } }) when blade => null,
            (ItemKind.Pickaxe, { Soil: not null, Crop: null }) => null,
            (ItemKind.Pickaxe, { Thing: { Placed: true, Kind: not ThingKind.Ladder, Fruit: null, Name: not (FakeRanch.Hopper or FakeCarpenter.Incubator), Items: null or { Count: 0 } } placed }) => Drop(FakeData.IdOf(placed.Name), 1, null),
            (_, { Thing.Kind: ThingKind.Weeds }) => Drop("(O)771", 1, null),
            (ItemKind.Pickaxe, { Thing: { Kind: ThingKind.Stone, Health: > 1 } rock }) => tile with { Thing = rock with { Health = rock.Health - 1 } },
            (ItemKind.Pickaxe, { Thing.Name: "Copper Node" }) => Drop("(O)378", 1, null),
            (ItemKind.Pickaxe, { Thing.Kind: ThingKind.Stone }) => Drop("(O)390", 1, null),
            (ItemKind.Axe, { Thing: { Health: > 1 } thing }) => tile with { Thing = thing with { Health = thing.Health - 1 } },
            (ItemKind.Axe, { Blocked: false, Thing.Name: "Sapling" }) => Drop(FakeData.IdOf("Acorn"), 1, null),
            (ItemKind.Axe, { Thing.Fruit: { DaysLeft: > 0 } young }) => Drop(FakeData.IdOf($"{young.Name} Sapling"), 1, null),
            (ItemKind.Axe, { Thing.Kind: ThingKind.Twig }) => Drop("(O)388", 1, null),
            (ItemKind.Axe, { Thing.Kind: ThingKind.Tree }) => Drop("(O)388", 12, FakeData.TileOf(Placeable.Stump), at.Step(Direction.Left, Fall)),
            (ItemKind.Axe, { Thing.Kind: ThingKind.Stump }) => Drop("(O)388", 5, null),
            _ => tile,
        };
        if (left is null && tile?.Thing?.Machine is { Status: MachineStatus.Ready, Output: { } output }) Drop(FakeData.IdOf(output.Name), output.Count, null);
        if (tool == ItemKind.Scythe && tile?.Thing?.Kind == ThingKind.Grass) farm.Ranch.AddHay(1);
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
