namespace StardewBench.Core;

/// <summary>Runs along a path by holding direction keys, from the middle of each tile to the next.</summary>
internal static class Walking
{
    /// <summary>Ticks without moving a pixel, after which something is in the way.</summary>
    private const int Patience = 20;

    // A farmer's feet are 48 by 32 pixels, so this far from a tile's middle they are still inside it.
    private const int SlackX = 6;
    private const int SlackY = 14;

    /// <summary>About half a tick's run, so that a walk stops as near the middle as it can.</summary>
    private const int Arrival = 3;

    public static IEnumerable<Outcome?> Walk(IPlayer player, IReadOnlyList<Point> path)
    {
        (string location, Point from) = (player.Location, player.Tile);
        foreach (Point tile in path)
        {
            if (from.DirectionTo(tile) is not { } heading)
            {
                yield return Outcome.Blocked(Reason.OutOfReach);
                yield break;
            }
            from = tile;
            int stalled = 0;
            while (Steer(player.Pixel, tile.CentrePixel(), heading) is { } key)
            {
                Point before = player.Pixel;
                player.Hold(key);
                yield return null;
                if (player.Phase == Phase.Busy) player.Hold(null);
                foreach (var tick in Waiting.Rest(player)) yield return tick;

                stalled = player.Pixel == before ? stalled + 1 : 0;
                Outcome? outcome = Outcome.Interruption(player);
                if (player.Location != location || Leapt(before, player.Pixel)) outcome ??= Outcome.Done;
                if (stalled >= Patience) outcome ??= Outcome.Blocked(Reason.Obstacle);
                if (outcome is null) continue;
                yield return outcome;
                yield break;
            }
        }
        yield return Outcome.Done;
    }

    /// <summary>An exit can lead to another part of the same map.</summary>
    private static bool Leapt(Point from, Point to) => Math.Abs(to.X - from.X) + Math.Abs(to.Y - from.Y) > Point.TilePixels;

    /// <summary>The key to hold: first to line up with the tile, then toward it. Null on arrival.</summary>
    private static Direction? Steer(Point at, Point goal, Direction heading)
    {
        (int dx, int dy) = (goal.X - at.X, goal.Y - at.Y);
        bool level = heading is Direction.Left or Direction.Right;
        if (level && Math.Abs(dy) > SlackY) return dy > 0 ? Direction.Down : Direction.Up;
        if (!level && Math.Abs(dx) > SlackX) return dx > 0 ? Direction.Right : Direction.Left;
        int ahead = (level ? dx : dy) * (heading is Direction.Right or Direction.Down ? 1 : -1);
        return ahead > Arrival ? heading : null;
    }
}
