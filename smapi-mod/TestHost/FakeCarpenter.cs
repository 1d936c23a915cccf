namespace StardewBench.TestHost;

/// <summary>The fake Farm's buildings, the rooms in them, and Robin's work. The house stays where it is.</summary>
internal sealed class FakeCarpenter : ICarpenter
{
    public const string Incubator = "Incubator";

    private const int BackRow = 3;

    private static readonly Dictionary<string, Blueprint> Blueprints = new()
    {
        ["Coop"] = Plan(BuildingType.Coop, 6, 3, 4000, 300, 100, days: 3) with { Apron = new[] { new[] { 1, 3 } } },
        ["Big Coop"] = Plan(BuildingType.BigCoop, 6, 3, 10_000, 400, 150, days: 2) with { Apron = new[] { new[] { 1, 3 } }, Upgrades = BuildingType.Coop },
        ["Barn"] = Plan(BuildingType.Barn, 7, 4, 6000, 350, 150, days: 3) with { Apron = new[] { new[] { 1, 4 } } },
        ["Silo"] = Plan(BuildingType.Silo, 3, 3, 100, 0, 0, days: 2) with { Materials = new() { ["Stone"] = 100, ["Clay"] = 10, ["Copper Bar"] = 5 } },
        ["Shipping Bin"] = Plan(BuildingType.ShippingBin, 2, 1, 250, 150, 0, days: 0),
        ["Farmhouse"] = Plan(BuildingType.Farmhouse, 9, 5, null, 0, 0, days: 0),
        ["Upgraded Farmhouse"] = Plan(BuildingType.UpgradedFarmhouse, 9, 5, 10_000, 450, 0, days: 3) with { Upgrades = BuildingType.Farmhouse },
    };

    private readonly FakeFarm farm;

    public FakeCarpenter(FakeFarm farm)
    {
        this.farm = farm;
        Redraw();
    }

    public Dictionary<string, FarmBuilding> Buildings { get; } = new()
    {
        ["Farmhouse"] = new(BuildingType.Farmhouse, 59, 12, 0),
        ["Shipping Bin"] = new(BuildingType.ShippingBin, 71, 14, 0),
    };

    public static int CapacityOf(BuildingType type) => type switch { BuildingType.Coop or BuildingType.Barn => 4, BuildingType.BigCoop => 8, BuildingType.Silo => 240, _ => 0 };

    public Dictionary<string, Blueprint> ReadBlueprints() => new(Blueprints);

    public bool TryOrder(Blueprint blueprint, Point corner)
    {
        if (blueprint.Upgrades is null && !IsFit(blueprint, corner, mover: null)) return false;
        farm.Farmer.TryPay(blueprint.Price.GetValueOrDefault(), blueprint.Materials.Select(need => new Cost(need.Key, need.Value)), () => true);
        string name = blueprint.Upgrades is null ? Found(blueprint.Type, corner) : Buildings.Single(entry => CornerOf(entry.Value) == corner).Key;
        Buildings[name] = Buildings[name] with { Work = new(blueprint.Type, farm.DaysPlayed + blueprint.Days) };
        FinishWork();
        return true;
    }

    public bool TryMove(string building, Point corner)
    {
        FarmBuilding was = Buildings[building];
        if (building == "Farmhouse" || !IsFit(BlueprintOf(was.Type), corner, building)) return false;
        Buildings[building] = was with { X = corner.X, Y = corner.Y, AnimalDoor = DoorOf(was.Type, corner, was.AnimalDoor is { Open: true }) };
        Level(BlueprintOf(was.Type), corner);
        Redraw();
        return true;
    }

    public void Demolish(string building)
    {
        Buildings.Remove(building);
        farm.Maps.Remove(building);
        farm.Tiles.Remove(building);
        Redraw();
    }

    public void UpgradeHouse() => Finish("Farmhouse", BuildingType.UpgradedFarmhouse);

    /// <summary>Takes up a site, and returns the new building's name.</summary>
    public string Found(BuildingType type, Point corner)
    {
        string name = FakeData.Numbered(Blueprints.Single(entry => entry.Value.Type == type).Key.Replace("Big ", ""), Buildings.Keys);
        Buildings[name] = new(type, corner.X, corner.Y, 0);
        Level(BlueprintOf(type), corner);
        return name;
    }

    public void Finish(string name, BuildingType type)
    {
        FarmBuilding was = Buildings[name];
        AnimalDoor? door = DoorOf(type, CornerOf(was), was.AnimalDoor is { Open: true });
        Buildings[name] = new(type, was.X, was.Y, CapacityOf(type), type == BuildingType.Silo ? 0 : null, door);
        if (door is not null && farm.Tiles.TryAdd(name, new())) farm.Tiles[name][new(3, BackRow)] = FakeData.Placed(FakeRanch.Hopper);
        if (type == BuildingType.BigCoop) farm.Tiles[name][new(2, BackRow)] = FakeData.Placed(Incubator);
        if (type == BuildingType.UpgradedFarmhouse) farm.Maps["FarmHouse"] = farm.Maps["FarmHouse"] with { Kitchen = new(5, BackRow) };
        Redraw();
    }

    public void FinishWork()
    {
        foreach ((string name, FarmBuilding building) in Buildings.ToList())
        {
            if (building.Work is { } work && work.Due <= farm.DaysPlayed) Finish(name, work.Becomes);
        }
        Redraw();
    }

    private static Blueprint Plan(BuildingType type, int width, int height, int? price, int wood, int stone, int days) =>
        new(type, width, height, Array.Empty<int[]>(), new(new Dictionary<string, int> { ["Wood"] = wood, ["Stone"] = stone }.Where(need => need.Value > 0)), days, price);

    private static Blueprint BlueprintOf(BuildingType type) => Blueprints.Values.Single(plan => plan.Type == type);

    private static Point CornerOf(FarmBuilding building) => new(building.X, building.Y);

    private static AnimalDoor? DoorOf(BuildingType type, Point corner, bool open) =>
        BlueprintOf(type) is { Apron.Count: > 0 } plan ? new(corner.X + plan.Width / 2, corner.Y + plan.Height - 1, open) : null;

    /// <summary>Grass and bare soil are built over.</summary>
    private bool IsFit(Blueprint plan, Point corner, string? mover) => plan.SiteAt(corner).All(at =>
        FakeData.Maps["Farm"].GroundAt(at) is Ground.Diggable or Ground.Firm
        && farm.Tiles["Farm"].GetValueOrDefault(at) is null or { Blocked: false, Crop: null }
        && !Buildings.Any(other => other.Key != mover && BlueprintOf(other.Value.Type).SiteAt(CornerOf(other.Value)).Contains(at)));

    private void Level(Blueprint plan, Point corner)
    {
        foreach (Point at in plan.SiteAt(corner)) farm.Tiles["Farm"].Remove(at);
    }

    /// <summary>Draws the Farm with its buildings, and the room in each coop and barn.</summary>
    private void Redraw()
    {
        GameMap bare = FakeData.Maps["Farm"];
        char[][] rows = bare.Rows.Select(row => row.ToCharArray()).ToArray();
        (List<Exit> exits, List<Spot> spots) = (bare.Exits.ToList(), bare.Spots.ToList());
        foreach ((string name, FarmBuilding building) in Buildings.Where(entry => entry.Key != "Farmhouse"))
        {
            foreach (Point at in BlueprintOf(building.Type).WallsAt(CornerOf(building)))
            {
                rows[at.Y][at.X] = Ground.Wall;
                if (building.Type == BuildingType.ShippingBin) spots.Add(new(SpotKind.Bin, at.X, at.Y));
            }
            if (building.AnimalDoor is not { } door) continue;
            exits.Add(new(ExitKind.Door, building.X + 1, door.Y, name, 2, 9, null));
            farm.Maps[name] = new(
                FakeData.Paint(16, 10, (Ground.Firm, 1, BackRow + 1, 14, 8), (Ground.Firm, 1, BackRow, 5, BackRow), (Ground.Firm, 2, 9, 2, 9)),
                Outdoors: false,
                new Exit[] { new(ExitKind.Walk, 2, 10, "Farm", building.X + 1, door.Y + 1, null) },
                Array.Empty<Spot>(),
                Enumerable.Range(6, building.Capacity).Select(x => new Trough(x, BackRow)).ToArray());
        }
        farm.Maps["Farm"] = bare with { Rows = rows.Select(row => new string(row)).ToArray(), Exits = exits, Spots = spots };
    }
}
