using StardewValley.Buildings;
using StardewValley.Locations;
using StardewValley.Objects;

namespace StardewBench.Adapter;

/// <summary>Reads a location's ground, exits and spots. That is slow, so each is kept until something that shapes it changes.</summary>
internal sealed class MapReader
{
    private readonly Dictionary<string, (object Stamp, GameMap Map)> known = new();

    public void Forget() => known.Clear();

    public GameMap Read(GameLocation location)
    {
        // The game changes a map overnight, as the farmer enters it, and as inner doors open.
        object stamp = (
            location.Map,
            location,
            WorldDate.Now().TotalDays,
            location == Game1.player.currentLocation,
            location.interiorDoors.Values.Count(open => open),
            // Moving a building changes the way out of it too.
            Game1.getFarm().buildings.Aggregate(0, (hash, building) => HashCode.Combine(hash, building.tileX.Value, building.tileY.Value)),
            ((location as Beach)?.bridgeFixed.Value, IsGreenhouseOpen),
            location.furniture.Count,
            location.largeTerrainFeatures.Count);
        if (known.TryGetValue(location.MapName(), out var kept) && kept.Stamp.Equals(stamp)) return kept.Map;
        GameMap map = Survey(location);
        known[location.MapName()] = (stamp, map);
        return map;
    }

    private static GameMap Survey(GameLocation location)
    {
        xTile.Dimensions.Size size = location.Map.Layers[0].LayerSize;
        List<Spot> spots = SpotsOf(location).ToList();
        var exits = location.warps
            .Where(warp => !warp.npcOnly.Value)
            .Select(warp => ExitOf(location, warp))
            .Concat(location.buildings.Select(DoorOf).OfType<Exit>())
            .ToList();
        var rows = new string[size.Height];
        char[] row = new char[size.Width];
        Kitchen? kitchen = null;
        Lift? lift = null;
        for (int y = 0; y < size.Height; y++)
        {
            for (int x = 0; x < size.Width; x++)
            {
                row[x] = spots.Contains(new(SpotKind.Mailbox, x, y)) ? Ground.Wall : GroundAt(location, x, y);
                if (ExitAt(location, x, y) is { } exit) exits.Add(exit);
                if (RealCounters.IsCounter(ActionAt(location, x, y))) spots.Add(new(SpotKind.Counter, x, y));
                if (Caves.IsLift(location, new(x, y))) lift ??= new(x, y);
                if (ActionAt(location, x, y).FirstOrDefault() is "kitchen" or "Kitchen") kitchen ??= new(x, y);
            }
            rows[y] = new(row);
        }
        Television? television = RealTelevision.Of(location, at => GroundAt(location, at.X, at.Y) is Ground.Firm or Ground.Diggable);
        List<Trough>? troughs = location is AnimalHouse ? RealRanch.TroughsOf(location).Select(at => new Trough(at.X, at.Y)).ToList() : null;
        return new(Rows: rows, Outdoors: location.IsOutdoors, Exits: exits.DistinctBy(exit => (exit.Kind, exit.X, exit.Y)).ToList(), Spots: spots, Troughs: troughs, Displays: RealCommunity.DisplaysOf(location), Kitchen: kitchen, Lift: lift, Television: television, Minecart: Minecarts.On(location.MapName()));
    }

    /// <summary>A warp to the farm names a tile of the Standard one, which the game swaps for this farm's own as the farmer goes through.</summary>
    private static Exit ExitOf(GameLocation location, Warp warp)
    {
        Point Entry(Point otherwise) =>
            Game1.getFarm().TryGetMapPropertyAs($"{location.Name}Entry", out Microsoft.Xna.Framework.Point own) ? own.ToCore() : otherwise;

        Point named = new(warp.TargetX, warp.TargetY);
        Point arrival = warp.TargetName != "Farm" ? named : (location.Name, named.X, named.Y) switch
        {
            ("BusStop", 79, 17) or ("Backwoods", 40, 0) => Entry(named),
            ("Forest", 41, 64) => Entry(Game1.whichFarm switch { Farm.fourCorners_layout => new(40, 64), Farm.beach_layout => new(82, 103), _ => named }),
            ("FarmCave", 34, 6) => Entry(Game1.whichFarm switch { Farm.fourCorners_layout => new(30, 36), Farm.beach_layout => new(34, 16), _ => named }),
            ("FarmHouse", 64, 15) => Game1.getFarm().GetMainFarmHouseEntry().ToCore(),
            _ => named,
        };
        return new(ExitKind.Walk, warp.X, warp.Y, warp.TargetName, arrival.X, arrival.Y, null);
    }

    private static char GroundAt(GameLocation location, int x, int y)
    {
        // A ladder is a thing on its tile, since it can appear at any time.
        if (Caves.IsLadder(location, new(x, y))) return Ground.Firm;
        // The broken bridge is a thing too, and hides the gap behind it, so that a walk can name it as what is in the way.
        if (location is Beach && y == 13 && x is >= 58 and <= 61) return Ground.Firm;
        bool passable = location.isTilePassable(new Vector2(x, y));
        bool bridge = passable && location.hasTileAt(x, y, "Buildings");
        // A well fills a can, but is no water to fish in.
        if (location.getBuildingAt(new(x, y))?.buildingType.Value == "Well") return Ground.Wall;
        if (!bridge && location.CanRefillWateringCanOnTile(x, y)) return Ground.Water;
        if (!passable || !(bridge || location.hasTileAt(x, y, "Back"))) return Ground.Wall;

        // A farmer's feet in the middle of the tile: a porch and the middle of a bed can be stood on.
        var feet = new Rectangle(x * Game1.tileSize + 8, y * Game1.tileSize + 16, 48, 32);
        bool built = location.buildings.Any(building => building.intersects(feet))
            || location.furniture.Any(furniture => !furniture.isPassable() && furniture.IntersectsForCollision(feet))
            || location.largeTerrainFeatures.Any(bush => !bush.isPassable() && bush.getBoundingBox().Intersects(feet));
        if (built) return Ground.Wall;
        bool diggable = location.doesTileHaveProperty(x, y, "Diggable", "Back") is not null
            && !location.buildings.Any(building => building.occupiesTile(x, y));
        return diggable ? Ground.Diggable : Ground.Firm;
    }

    public static string[] ActionAt(GameLocation location, int x, int y) => location.GetTilePropertySplitBySpaces("Action", "Buildings", x, y);

    /// <summary>An action names the tile, the map, and any hours and friendship. A touch action names the map first.</summary>
    private static Exit? ExitAt(GameLocation location, int x, int y)
    {
        Exit? Parse(ExitKind kind, string to, string toX, string toY, int[]? hours = null, Friend? lockedBy = null) =>
            int.TryParse(toX, out int column) && int.TryParse(toY, out int row) ? new(kind, x, y, to, column, row, hours, lockedBy) : null;

        if (Caves.IsWayUp(location, new(x, y))) return new(ExitKind.Door, x, y, Mines.Entrance, Caves.Top.X, Caves.Top.Y, null);
        string[] action = ActionAt(location, x, y);
        int[]? open = action.Length >= 6 && action[0] == "LockedDoorWarp" && int.TryParse(action[4], out int from) && int.TryParse(action[5], out int until)
            ? new[] { from, until }
            : null;
        Friend? friend = open is not null && action.Length >= 8 && int.TryParse(action[7], out int points) && points > 0 ? new(action[6], points) : null;
        if (action.Length >= 4 && action[0] is "Warp" or "LockedDoorWarp") return Parse(ExitKind.Door, action[3], action[1], action[2], open, friend);
        string[] touch = location.GetTilePropertySplitBySpaces("TouchAction", "Back", x, y);
        return touch.Length >= 4 && touch[0] is "Warp" or "MagicWarp" ? Parse(ExitKind.Walk, touch[1], touch[2], touch[3]) : null;
    }

    /// <summary>The ruin has a door and an inside too. The Farm learns of the repair only when the farmer next enters it.</summary>
    private static bool IsGreenhouseOpen => Game1.getFarm().greenhouseUnlocked.Value || Game1.player.mailReceived.Contains(RealOrders.GreenhouseFlag);

    private static Exit? DoorOf(Building building)
    {
        if (building.humanDoor.X < 0 || building.daysOfConstructionLeft.Value > 0 || building.GetIndoors() is not { warps.Count: > 0 } inside) return null;
        if (building is GreenhouseBuilding && !IsGreenhouseOpen) return null;
        Point door = building.getPointForHumanDoor().ToCore();
        // The farmer arrives just above the way out.
        Point arrival = inside is FarmHouse house ? house.getEntryLocation().ToCore() : new(inside.warps[0].X, inside.warps[0].Y - 1);
        return new(ExitKind.Door, door.X, door.Y, inside.MapName(), arrival.X, arrival.Y, null);
    }

    private static IEnumerable<Spot> SpotsOf(GameLocation location)
    {
        if (location is FarmHouse house && house == Utility.getHomeOfFarmer(Game1.player) && house.GetPlayerBed() is { } bed)
        {
            // Both halves of a single bed's middle row count as bed, and the farmer wakes on the left.
            Point spot = bed.bedType == BedFurniture.BedType.Single ? bed.TileLocation.ToCore().Step(Direction.Down) : house.GetPlayerBedSpot().ToCore();
            yield return new(SpotKind.Bed, spot.X, spot.Y);
        }
        // IsFarm is true inside the house too.
        if (location is not Farm) yield break;
        Point mailbox = Game1.player.getMailboxPosition().ToCore();
        yield return new(SpotKind.Mailbox, mailbox.X, mailbox.Y);
        foreach (ShippingBin bin in location.buildings.OfType<ShippingBin>())
        {
            for (int dx = 0; dx < bin.tilesWide.Value; dx++) yield return new(SpotKind.Bin, bin.tileX.Value + dx, bin.tileY.Value);
        }
    }
}
