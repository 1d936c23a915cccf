namespace StardewBench.Core;

/// <summary>One blow at a monster, as soon as one is in reach.</summary>
internal static class Fighting
{
    public static IEnumerable<Outcome?> Attack(IGame game, IPlayer player, int slot)
    {
        if (player.ReadBag().ElementAtOrDefault(slot)?.Kind is not (ItemKind.Weapon or ItemKind.Scythe))
        {
            yield return Outcome.Blocked(Reason.NoItem);
            yield break;
        }
        while (Outcome.Interruption(player) is null)
        {
            if (player.Phase == Phase.Free && Target(game, player) is { } target)
            {
                Direction direction = Toward(player, target);
                player.Face(direction);
                player.Use(slot, player.Tile.Step(direction));
                // No drop is worth standing still for beside a monster.
                var drops = Fetching.Await(player).TakeWhile(_ => Target(game, player) is null);
                foreach (var tick in Waiting.Rest(player).Concat(drops).Prepend(null)) yield return tick;
                break;
            }
            yield return null;
        }
        yield return Outcome.Interruption(player) ?? Outcome.Done;
    }

    private static Monster? Target(IGame game, IPlayer player) =>
        game.ReadMonsters(player.Location).Values
            .Where(monster => !monster.Shielded && player.Tile.IsWithin(1, new(monster.X, monster.Y)))
            .MinBy(monster => Math.Abs(monster.X - player.Tile.X) + Math.Abs(monster.Y - player.Tile.Y));

    /// <summary>A swing is an arc, so it also takes in the corners beside the faced tile.</summary>
    private static Direction Toward(IPlayer player, Monster monster) =>
        player.Tile.DirectionTo(new(monster.X, player.Tile.Y)) ?? player.Tile.DirectionTo(new(monster.X, monster.Y)) ?? (Direction)player.Read().Facing;
}
