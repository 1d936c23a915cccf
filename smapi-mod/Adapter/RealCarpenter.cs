using StardewValley.Buildings;
using StardewValley.GameData.Buildings;
using StardewValley.Locations;

namespace StardewBench.Adapter;

/// <summary>Names the Farm's buildings, and does to them what a click in Robin's menu would.</summary>
internal sealed class RealCarpenter : ICarpenter
{
    /// <summary>The game has these in its code, and not in its data.</summary>
    private const int HousePrice = 10_000, HouseWood = 450, HouseDays = 3;

    private static readonly Dictionary<string, BuildingType> Types = new()
    {
        ["Coop"] = BuildingType.Coop,
        ["Big Coop"] = BuildingType.BigCoop,
        ["Deluxe Coop"] = BuildingType.DeluxeCoop,
        ["Barn"] = BuildingType.Barn,
        ["Big Barn"] = BuildingType.BigBarn,
        ["Deluxe Barn"] = BuildingType.DeluxeBarn,
        ["Silo"] = BuildingType.Silo,
        ["Well"] = BuildingType.Well,
        ["Shed"] = BuildingType.Shed,
        ["Big Shed"] = BuildingType.BigShed,
        ["Shipping Bin"] = BuildingType.ShippingBin,
        ["Farmhouse"] = BuildingType.Farmhouse,
    };

    private static readonly Roster<Building> Roster = new();

    public static string IdOf(BuildingType type) => Types.First(entry => entry.Value == type).Key;

    public static BuildingType? TypeNamed(string? id) => id is not null && Types.TryGetValue(id, out BuildingType type) ? type : null;

    public static BuildingType TypeOf(Building building) =>
        building.buildingType.Value == "Farmhouse" && Game1.player.HouseUpgradeLevel > 0 ? BuildingType.UpgradedFarmhouse : Types[building.buildingType.Value];

    public static Dictionary<string, Building> Named() => Roster.Name(
        Game1.getFarm().buildings.Where(building => Types.ContainsKey(building.buildingType.Value)).ToList(),
        building => building.buildingType.Value.Replace("Big ", "").Replace("Deluxe ", ""));

    public static Construction? WorkOn(Building building)
    {
        if (building.daysOfConstructionLeft.Value > 0) return new(TypeOf(building), DueAfter(building.daysOfConstructionLeft.Value));
        if (building.daysUntilUpgrade.Value > 0 && TypeNamed(building.upgradeName.Value) is { } next) return new(next, DueAfter(building.daysUntilUpgrade.Value));
        int houseDays = Game1.player.daysUntilHouseUpgrade.Value;
        return TypeOf(building) == BuildingType.Farmhouse && houseDays > 0 ? new(BuildingType.UpgradedFarmhouse, DueAfter(houseDays)) : null;
    }

    public Dictionary<string, Blueprint> ReadBlueprints()
    {
        var all = Types.ToDictionary(entry => entry.Key, entry => Describe(entry.Value, Game1.buildingData[entry.Key]));
        all["Upgraded Farmhouse"] = all["Farmhouse"] with
        {
            Type = BuildingType.UpgradedFarmhouse,
            Price = HousePrice,
            Materials = new Dictionary<string, int> { ["Wood"] = HouseWood },
            Days = HouseDays,
            Upgrades = BuildingType.Farmhouse,
        };
        return all;
    }

    public bool TryOrder(Blueprint blueprint, Point corner)
    {
        Farm farm = Game1.getFarm();
        Farmer who = Game1.player;
        if (blueprint.Type == BuildingType.UpgradedFarmhouse)
        {
            who.daysUntilHouseUpgrade.Value = HouseDays;
            who.Items.ReduceId("(O)388", HouseWood);
            who.Money -= HousePrice;
            return true;
        }
        string id = IdOf(blueprint.Type);
        BuildingData data = Game1.buildingData[id];
        Building site;
        if (blueprint.Upgrades is not null)
        {
            site = farm.getBuildingAt(corner.ToVector());
            site.upgradeName.Value = id;
            site.daysUntilUpgrade.Value = Math.Max(1, data.BuildDays);
        }
        else if (!farm.buildStructure(id, corner.ToVector(), who, out site)) return false;
        // Robin knows of a job only by this mark. Without it she would keep her shop open.
        if (site.isUnderConstruction(ignoreUpgrades: false)) Game1.netWorldState.Value.MarkUnderConstruction(data.Builder, site);
        foreach (BuildingMaterial material in data.BuildMaterials ?? new()) who.Items.ReduceId(material.ItemId, material.Amount);
        who.Money -= data.BuildCost;
        return true;
    }

    public bool TryMove(string building, Point corner)
    {
        Building moved = Named()[building];
        // While this is set, the building is no obstacle to itself.
        moved.isMoving = true;
        moved.OnStartMove();
        try
        {
            return Game1.getFarm().buildStructure(moved, corner.ToVector(), Game1.player);
        }
        finally
        {
            moved.isMoving = false;
            moved.OnEndMove();
            // The Farm keeps the places of the house's door and mailbox until it is told to forget them.
            Game1.getFarm().UnsetFarmhouseValues();
        }
    }

    public void Demolish(string building)
    {
        Building doomed = Named()[building];
        doomed.BeforeDemolish();
        Game1.getFarm().destroyStructure(doomed);
    }

    public void UpgradeHouse()
    {
        Farmer who = Game1.player;
        if (who.HouseUpgradeLevel > 0) return;
        FarmHouse house = Utility.getHomeOfFarmer(who);
        house.moveObjectsForHouseUpgrade(1);
        who.HouseUpgradeLevel = 1;
        house.setMapForUpgradeLevel(1);
        if (who.currentLocation == house) who.setTileLocation(house.GetPlayerBedSpot().ToCore().ToVector());
    }

    private static Blueprint Describe(BuildingType type, BuildingData data) => new(
        Type: type,
        Width: data.Size.X,
        Height: data.Size.Y,
        Apron: ApronOf(data).ToList(),
        Price: type == BuildingType.Farmhouse ? null : data.BuildCost,
        Materials: (data.BuildMaterials ?? new()).ToDictionary(material => ItemRegistry.GetDataOrErrorItem(material.ItemId).InternalName, material => material.Amount),
        Days: data.BuildDays,
        Upgrades: TypeNamed(data.BuildingToUpgrade));

    private static IEnumerable<IReadOnlyList<int>> ApronOf(BuildingData data)
    {
        if (data.HumanDoor.X >= 0 && data.HumanDoor.Y == data.Size.Y - 1) yield return new[] { data.HumanDoor.X, data.Size.Y };
        foreach (Rectangle area in (data.AdditionalPlacementTiles ?? new()).Select(extra => extra.TileArea))
        {
            for (int n = 0; n < area.Width * area.Height; n++) yield return new[] { area.X + n % area.Width, area.Y + n / area.Width };
        }
    }

    /// <summary>Robin does not work on a festival day.</summary>
    private static int DueAfter(int nights)
    {
        WorldDate date = WorldDate.Now();
        while (nights > 0)
        {
            date.TotalDays++;
            if (!Utility.isFestivalDay(date.DayOfMonth, date.Season)) nights--;
        }
        return date.TotalDays + 1;
    }
}
