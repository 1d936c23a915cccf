namespace StardewBench.Core;

/// <summary>The actions on a tile beside the player.</summary>
internal static class Handling
{
    /// <summary>Enough for a tree to fall and its wood to arrive. A drop that never comes is left lying.</summary>
    private const int DropTicks = 300;

    public static IEnumerable<Outcome?> Use(IPlayer player, int slot, Point tile)
    {
        if (player.Tile.DirectionTo(tile) is not { } direction)
        {
            yield return Outcome.Blocked(Reason.OutOfReach);
            yield break;
        }
        if (player.ReadBag().ElementAtOrDefault(slot) is null or { Kind: ItemKind.Other })
        {
            yield return Outcome.Blocked(Reason.NoItem);
            yield break;
        }
        player.Face(direction);
        player.Use(slot, tile);
        foreach (var tick in FollowThrough(player)) yield return tick;
        yield return Outcome.Interruption(player) ?? Outcome.Done;
    }

    public static IEnumerable<Outcome?> Interact(IGame game, IPlayer player, Point tile)
    {
        if (player.Tile.DirectionTo(tile) is not { } direction)
        {
            yield return Outcome.Blocked(Reason.OutOfReach);
            yield break;
        }
        var start = (player.Location, player.Tile);
        bool door = game.ReadMap(player.Location).Has(ExitKind.Door, tile);
        bool pickup = game.ReadTile(player.Location, tile)?.Thing?.Kind == ThingKind.Pickup;
        player.Face(direction);
        player.Interact(tile);
        foreach (var tick in FollowThrough(player)) yield return tick;
        // The farmer holds a find overhead and announces it, which is part of picking it up.
        if (pickup && player.Menu?.Read().Kind == MenuKind.Dialogue)
        {
            foreach (var tick in Menus.ReadThrough(player).Concat(Waiting.Rest(player))) yield return tick;
        }

        if (player.Phase is Phase.Event or Phase.Night) yield return Outcome.Interruption(player);
        else if (door && start == (player.Location, player.Tile))
        {
            // The game says why in a dialogue, which becomes the detail and is not left open.
            string? notice = player.Menu?.Read().Text;
            foreach (var tick in Menus.ReadThrough(player)) yield return tick;
            yield return Outcome.Blocked(Reason.Closed, notice);
        }
        else yield return Outcome.Done;
    }

    private static IEnumerable<Outcome?> FollowThrough(IPlayer player)
    {
        // The game starts a swing or a fade on the tick after it is asked to.
        yield return null;
        foreach (var tick in Waiting.Rest(player)) yield return tick;
        for (int waited = 0; waited < DropTicks && player.Phase == Phase.Free && player.DropsComing; waited++) yield return null;
        foreach (var tick in Waiting.Rest(player)) yield return tick;
    }
}
