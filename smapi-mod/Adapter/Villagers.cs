namespace StardewBench.Adapter;

/// <summary>Reads and edits the villagers.</summary>
internal static class Villagers
{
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

    /// <summary>Schedules go by the date and the weather. Once the day has begun, a new one would start from the wrong places.</summary>
    public static void Reschedule()
    {
        if (Game1.timeOfDay > 600) return;
        Utility.ForEachVillager(npc =>
        {
            if (!npc.ignoreScheduleToday) npc.TryLoadSchedule();
            return true;
        });
    }

    /// <summary>The next morning gives them their schedule again, and takes them home.</summary>
    public static void Hold(string name, GameLocation location, Point at)
    {
        NPC npc = Game1.getCharacterFromName(name);
        npc.ignoreScheduleToday = true;
        npc.ClearSchedule();
        npc.queuedSchedulePaths.Clear();
        npc.controller = npc.temporaryController = null;
        // What they were doing at their last stop goes on without a schedule, and pacing would lead them back there.
        npc.IsWalkingInSquare = npc.doingEndOfRouteAnimation.Value = npc.isSleeping.Value = false;
        npc.Halt();
        Game1.warpCharacter(npc, location, at.ToVector());
        npc.faceDirection(Game1.down);
    }

    /// <summary>The game keeps no record of a stranger, and starts this one when they first meet.</summary>
    private static Friendship BondWith(string name) => Game1.player.friendshipData.TryGetValue(name, out Friendship? bond) ? bond : new();
}
