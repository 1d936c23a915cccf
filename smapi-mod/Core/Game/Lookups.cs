namespace StardewBench.Core;

/// <summary>Questions that the core answers from a game's records.</summary>
internal static class Lookups
{
    /// <summary>A few names, such as a shopkeeper's, stand on more than one map. The first map counts.</summary>
    public static Dictionary<string, Villager> AllVillagers(this IGame game) =>
        new(game.MapNames.SelectMany(game.ReadVillagers).DistinctBy(villager => villager.Key));

    public static string? VillagerAt(this IGame game, string location, Point at) =>
        game.ReadVillagers(location).FirstOrDefault(villager => new Point(villager.Value.X, villager.Value.Y) == at).Key;

    /// <summary>Land with nothing and no villager in the way.</summary>
    public static bool IsFree(this IGame game, string location, Point at) =>
        game.ReadMap(location).GroundAt(at) is Ground.Diggable or Ground.Firm
        && game.ReadTile(location, at) is not { Blocked: true }
        && game.VillagerAt(location, at) is null;

    /// <summary>Something that the player did not choose has taken them out of play.</summary>
    public static bool IsAway(this IPlayer player) => player.Phase is Phase.Event or Phase.Night or Phase.KnockedOut;

    /// <summary>The ways over free tiles that do not leave the map.</summary>
    public static List<Point[]> Ways(this IGame game, string location, Point start, int mostSteps)
    {
        GameMap map = game.ReadMap(location);
        return Ways(start, mostSteps, at => game.IsFree(location, at) && !map.Has(ExitKind.Walk, at));
    }

    /// <summary>A shortest path to each tile in range, nearest first. Each begins with the start.</summary>
    public static List<Point[]> Ways(Point start, int mostSteps, Func<Point, bool> isOpen)
    {
        var seen = new HashSet<Point> { start };
        var ways = new List<Point[]> { new[] { start } };
        for (int next = 0; next < ways.Count && ways[next].Length <= mostSteps; next++)
        {
            Point[] way = ways[next];
            foreach (Point at in Enum.GetValues<Direction>().Select(side => way[^1].Step(side)))
            {
                if (seen.Add(at) && isOpen(at)) ways.Add(way.Append(at).ToArray());
            }
        }
        return ways;
    }
}
