namespace StardewBench.Adapter;

/// <summary>Reads and edits the villagers.</summary>
internal static class Villagers
{
    private const int Dawn = 600;

    public static Dictionary<string, Villager> Read(GameLocation location) =>
        location.characters.Where(npc => npc.IsVillager && !npc.IsInvisible).DistinctBy(npc => npc.Name).ToDictionary(npc => npc.Name, npc =>
        {
            Friendship bond = BondWith(npc.Name);
            return new Villager(
                Location: location.MapName(),
                X: npc.TilePoint.X,
                Y: npc.TilePoint.Y,
                Friendship: bond.Points,
                TalkedToday: bond.TalkedToToday,
                GiftsToday: bond.GiftsToday,
                GiftsThisWeek: bond.GiftsThisWeek);
        });

    public static void Befriend(string name, int points)
    {
        Friendship bond = BondWith(name);
        bond.Points = points;
        Game1.player.friendshipData[name] = bond;
    }

    /// <summary>A new game hides Willy until its second day, and a date edit passes no night. The simulator has him from the first.</summary>
    public static void BringWillyHome()
    {
        if (Game1.stats.DaysPlayed > 1 || Game1.getCharacterFromName("Willy") is not { } willy) return;
        (willy.IsInvisible, willy.daysUntilNotInvisible) = (false, 0);
    }

    /// <summary>
    /// Puts everyone where the date, the weather and the clock have them. The game starts a walk only as the clock
    /// strikes its minute, so after a jump to 1000 those who set out earlier would still be at home.
    /// </summary>
    public static void Reschedule()
    {
        // Listed first, since a move changes the lists that the game goes through.
        foreach (NPC npc in Utility.getAllVillagers().Where(npc => !npc.ignoreScheduleToday))
        {
            bool dayBegun = Math.Max(Game1.timeOfDay, npc.lastAttemptedSchedule) > Dawn;
            // A schedule's first walk starts from home.
            if (dayBegun && npc.Schedule is not null) Move(npc, npc.getHome(), npc.DefaultPosition / Game1.tileSize, npc.DefaultFacingDirection);
            npc.TryLoadSchedule();
            if (!dayBegun) continue;
            npc.lastAttemptedSchedule = Game1.timeOfDay;
            var stop = npc.Schedule?.Where(walk => walk.Key <= Game1.timeOfDay).OrderBy(walk => walk.Key).Select(walk => walk.Value).LastOrDefault();
            if (stop is not null && Game1.getLocationFromName(stop.targetLocationName) is { } location) Move(npc, location, stop.targetTile.ToVector2(), stop.facingDirection);
        }
    }

    /// <summary>The next morning gives them their schedule again, and takes them home.</summary>
    public static void Hold(string name, GameLocation location, Point at)
    {
        NPC npc = Game1.getCharacterFromName(name);
        npc.ignoreScheduleToday = true;
        npc.ClearSchedule();
        Move(npc, location, at.ToVector(), Game1.down);
    }

    private static void Move(NPC npc, GameLocation location, Vector2 tile, int facing)
    {
        npc.queuedSchedulePaths.Clear();
        npc.controller = npc.temporaryController = null;
        // What they were doing at their last stop would go on, and pacing would lead them back there.
        npc.IsWalkingInSquare = npc.doingEndOfRouteAnimation.Value = npc.isSleeping.Value = false;
        npc.Halt();
        Game1.warpCharacter(npc, location, tile);
        npc.previousEndPoint = npc.TilePoint;
        npc.faceDirection(facing);
    }

    /// <summary>The game keeps no record of a stranger, and starts this one when they first meet.</summary>
    private static Friendship BondWith(string name) => Game1.player.friendshipData.TryGetValue(name, out Friendship? bond) ? bond : new();
}
