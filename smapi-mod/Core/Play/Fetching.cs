namespace StardewBench.Core;

/// <summary>Gets drops into the bag. Nothing here yields an outcome: a drop that never comes is left lying.</summary>
internal static class Fetching
{
    /// <summary>Enough for a tree to fall, or for a drop to stop bouncing and fly to the player.</summary>
    private const int DropTicks = 300;

    /// <summary>A tree's wood lands about four tiles from its stump, which may have to be walked around.</summary>
    private const int MostSteps = 8;

    public static IEnumerable<Outcome?> Await(IPlayer player)
    {
        for (int waited = 0; waited < DropTicks && player.Phase == Phase.Free && player.DropsComing; waited++) yield return null;
        foreach (var tick in Waiting.Rest(player)) yield return tick;
    }

    /// <summary>Walks as near as it can to the drops that lie beyond the player's pull, and back again.</summary>
    public static IEnumerable<Outcome?> Fetch(IGame game, IPlayer player)
    {
        Point home = player.Tile;
        List<Point> drops = player.Drops.Where(drop => Distance(drop, home) <= MostSteps).ToList();
        if (drops.Count == 0 || player.Phase != Phase.Free) yield break;
        Point[] way = game.Ways(player.Location, home, MostSteps).MinBy(path => drops.Sum(drop => Distance(drop, path[^1]))) ?? new[] { home };
        foreach (var tick in Run(player, way.Skip(1)).Concat(Await(player))) yield return tick;
        // Someone may have stepped in the way, so the walk back starts from wherever this one ended.
        int reached = Array.IndexOf(way, player.Tile);
        if (player.Phase != Phase.Free) yield break;
        foreach (var tick in Run(player, way.Take(reached).Reverse())) yield return tick;
    }

    private static int Distance(Point a, Point b) => Math.Abs(a.X - b.X) + Math.Abs(a.Y - b.Y);

    private static IEnumerable<Outcome?> Run(IPlayer player, IEnumerable<Point> path)
    {
        foreach (var tick in Walking.Walk(player, path.ToList()).TakeWhile(outcome => outcome is null)) yield return tick;
        player.Hold(null);
    }
}
