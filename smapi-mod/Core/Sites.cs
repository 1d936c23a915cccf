namespace StardewBench.Core;

/// <summary>Chooses where the things of a stocked floor go.</summary>
internal static class Sites
{
    private const int Clearing = 3;
    private static readonly Direction[] Sides = Enum.GetValues<Direction>();

    /// <summary>As many of the wanted tiles as the farmer's floor has. None closes a way, and each can be stood beside.</summary>
    public static List<Point> Pick(IGame game, long wanted)
    {
        (string location, Point start) = (game.Farmer.Location, game.Farmer.Tile);
        GameMap map = game.ReadMap(location);
        bool WillBeOpen(Point at) =>
            map.GroundAt(at) is Ground.Diggable or Ground.Firm
            && game.ReadTile(location, at) is not { Blocked: true, Thing.Kind: not (ThingKind.Stone or ThingKind.Ladder) };
        List<Point> reached = Lookups.Ways(start, int.MaxValue, WillBeOpen).ConvertAll(way => way[^1]);
        var open = reached.ToHashSet();
        List<Point> players = game.Party.Players.Where(entry => entry.Player.Location == location).Select(entry => entry.Player.Tile).ToList();

        // Tiles that stand apart come first. The game's early floors are small, and may have too few of those.
        var dice = new Random(game.ReadWorld().DaysPlayed);
        List<Point> candidates = reached
            .Where(at => !players.Any(player => at.IsWithin(Clearing, player)) && !map.Exits.Any(exit => at.IsWithin(1, new(exit.X, exit.Y))))
            .Where(at => game.ReadTile(location, at) is null or { Thing.Kind: ThingKind.Stone or ThingKind.Ladder })
            .OrderByDescending(at => at.X % 2 == 0 && at.Y % 2 == 0 && at.Around().All(open.Contains))
            .ThenBy(_ => dice.Next())
            .ToList();

        var sites = new List<Point>();
        foreach (Point at in candidates.TakeWhile(_ => sites.Count < wanted))
        {
            open.Remove(at);
            bool harmless = sites.Append(at).All(site => Sides.Any(side => open.Contains(site.Step(side))))
                && Lookups.Ways(start, int.MaxValue, open.Contains).Count == open.Count;
            if (harmless) sites.Add(at);
            else open.Add(at);
        }
        return sites;
    }
}
