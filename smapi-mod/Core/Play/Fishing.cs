namespace StardewBench.Core;

/// <summary>One cast, from the throw to the bag. It plays the reeling game with the one button that a person has.</summary>
internal static class Fishing
{
    /// <summary>How hard the bar can be counted on to brake, in pixels a tick each tick. It has 0.15 over the fish, and 0.25 elsewhere.</summary>
    private const double Braking = 0.08;

    /// <summary>With this much stamina or less, the game's farmer sighs and does not cast.</summary>
    private const int TooTired = 1;

    /// <summary>A bobber that falls this many tiles short still lands on the tile that was aimed at.</summary>
    private const double ReachSlack = 0.2;

    public static IEnumerable<Outcome?> Fish(IGame game, IPlayer player, int slot, Point tile, int distance)
    {
        Reason? refusal = game.ReadMap(player.Location).GroundAt(tile) != Ground.Water ? Reason.OutOfReach
            : player.ReadBag().ElementAtOrDefault(slot)?.Kind != ItemKind.Rod ? Reason.NoItem
            : player.Read().Stamina <= (player is Companion ? 0 : TooTired) ? Reason.Exhausted
            : null;
        return refusal is { } reason ? new[] { Outcome.Blocked(reason) } : Angle(player, slot, tile, distance);
    }

    public static IEnumerable<Outcome?> Attach(IPlayer player, int slot, int rod)
    {
        if (player is Companion) return new[] { Outcome.Blocked(Reason.FarmerOnly) };
        var bag = player.ReadBag();
        bool attached = bag.ElementAtOrDefault(slot) is not null && bag.ElementAtOrDefault(rod)?.Kind == ItemKind.Rod && player.Rod.TryAttach(slot, rod);
        return new[] { attached ? Outcome.Done : Outcome.Blocked(Reason.NoItem) };
    }

    private static IEnumerable<Outcome?> Angle(IPlayer player, int slot, Point tile, int distance)
    {
        IRod rod = player.Rod;
        double? lastFish = null;
        try
        {
            rod.Cast(slot, tile);
            do
            {
                if (rod.State == Angling.Bite) rod.Hook();
                else if (rod.State == Angling.Landed) rod.Stow();
                Gauge? gauge = rod.Gauge;
                rod.Press(gauge is { } now ? ShouldLift(now, now.Fish - (lastFish ?? now.Fish)) : rod.Reach < distance - ReachSlack);
                lastFish = gauge?.Fish;
                yield return null;
            }
            while (player.Phase == Phase.Busy || (player.Phase == Phase.Free && rod.State != Angling.Idle));
            yield return Outcome.Interruption(player) ?? Outcome.Done;
        }
        finally
        {
            // A command that ends early leaves no line in the water.
            rod.Press(false);
            if (rod.State != Angling.Idle) rod.PullIn();
        }
    }

    /// <summary>The bar closes on the fish as fast as it can while still able to match the fish's speed on arrival.</summary>
    private static bool ShouldLift(Gauge gauge, double fishSpeed)
    {
        double gap = gauge.Fish - gauge.Bar;
        return gauge.BarSpeed > fishSpeed + Math.Sign(gap) * Math.Sqrt(2 * Braking * Math.Abs(gap));
    }
}
