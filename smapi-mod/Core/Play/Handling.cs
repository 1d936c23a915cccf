namespace StardewBench.Core;

/// <summary>The actions on a tile beside the player.</summary>
internal static class Handling
{
    private const int LidTicks = 60;

    /// <summary>Starts an action once the player is free, and has turned to a tile within reach.</summary>
    public static IEnumerable<Outcome?> Facing(IPlayer player, Point tile, Func<Point, IEnumerable<Outcome?>> action) =>
        Waiting.WhenFree(player, () => TryFace(player, tile) ? action(tile) : new[] { Outcome.Blocked(Reason.OutOfReach) });

    public static IEnumerable<Outcome?> Use(IGame game, IPlayer player, int slot, Point tile, int charge)
    {
        Item? item = player.ReadBag().ElementAtOrDefault(slot);
        if (player is not Companion && Totems.IsTotem(item?.Name))
        {
            foreach (var tick in Totems.Raise(player, slot)) yield return tick;
            yield break;
        }
        Reason? refusal = item?.Kind switch
        {
            ItemKind.Other when item.Planting is not null => null,
            ItemKind.Other when item.Name is "Milk Pail" or "Shears" => player is Companion ? Reason.FarmerOnly : null,
            ItemKind.Other when player is not Companion && (item.Id.StartsWith("(B)", StringComparison.Ordinal) || (Mines.IsBomb(item.Name) && Mines.DepthOf(player.Location) > 0)) => null,
            null or ItemKind.Other or ItemKind.Rod => Reason.NoItem,
            ItemKind.Axe or ItemKind.Hoe or ItemKind.Can or ItemKind.Pickaxe when player is Companion && player.Read().Stamina <= 0 => Reason.Exhausted,
            _ => null,
        };
        if (refusal is { } reason)
        {
            yield return Outcome.Blocked(reason);
            yield break;
        }
        int power = player is Companion ? 0 : Grounds.PowerOf(item, charge);
        for (int held = 0; held < power * Grounds.ChargeTicks; held++) yield return Outcome.Interruption(player);
        string location = player.Location;
        bool tree = KindAt(game, location, tile) == ThingKind.Tree;
        player.Use(slot, tile);
        if (power > 0) game.Grounds.Charge(power);
        foreach (var tick in FollowThrough(player)) yield return tick;
        bool dug = item?.Kind == ItemKind.Hoe && power > 0;
        if (player.Phase == Phase.Free && (dug || (tree && KindAt(game, location, tile) == ThingKind.Stump)))
        {
            foreach (var tick in Fetching.Fetch(game, player)) yield return tick;
            if (player.Phase == Phase.Free) TryFace(player, tile);
        }
        yield return Outcome.Interruption(player) ?? Outcome.Done;
    }

    public static IEnumerable<Outcome?> Interact(IGame game, IPlayer player, Point tile)
    {
        var start = (player.Location, player.Tile);
        GameMap map = game.ReadMap(player.Location);
        ThingKind? kind = KindAt(game, player.Location, tile);
        // The lift, like a counter, opens a menu or is closed.
        bool counter = map.Has(SpotKind.Counter, tile) || map.Lift == new Lift(tile.X, tile.Y);
        bool asks = map.Television == new Television(tile.X, tile.Y) || map.Minecart == new Minecart(tile.X, tile.Y);
        Herd herd = Herd.Of(game);
        bool hopper = game.ReadTile(player.Location, tile)?.Thing?.Name == Herd.Hopper;
        bool tending = hopper || herd.HasDoorAt(player.Location, tile);
        if (player is Companion && (counter || asks || tending || map.Has(SpotKind.Mailbox, tile) || game.VillagerAt(player.Location, tile) is not null))
        {
            yield return Outcome.Blocked(Reason.FarmerOnly);
            yield break;
        }
        string? unpetted = player is Companion || kind == ThingKind.Pickup ? null : herd.UnpettedAt(player.Location, tile);
        bool animal = herd.Animals.Values.Any(one => one.Location == player.Location && new Point(one.X, one.Y) == tile);
        if (unpetted is not null) game.Ranch.Pet(unpetted);
        // The menus of a chest, the bin and a petted animal work by the cursor. Put and take move items instead.
        else if ((!animal || kind == ThingKind.Pickup) && kind != ThingKind.Chest && !map.Has(SpotKind.Bin, tile)) player.Interact(tile);
        foreach (var tick in FollowThrough(player)) yield return tick;

        // A chest of the mines gives nothing until its lid has lifted.
        bool Shut() => kind == ThingKind.Pickup && Mines.DepthOf(player.Location) > 0 && player.Phase == Phase.Free && KindAt(game, player.Location, tile) == kind;
        if (Shut())
        {
            for (int tick = 0; tick < LidTicks && Shut(); tick++) yield return null;
            if (Shut()) player.Interact(tile);
            foreach (var tick in FollowThrough(player)) yield return tick;
        }

        // The game announces a find, and says why a door or a shop is shut, in a dialogue that is not left open.
        bool door = (map.Has(ExitKind.Door, tile) || kind == ThingKind.Ladder) && start == (player.Location, player.Tile);
        string? notice = null;
        if ((door || counter || animal || hopper || kind == ThingKind.Pickup) && player.Menu?.Read() is { Kind: MenuKind.Dialogue } dialogue)
        {
            notice = dialogue.Text;
            foreach (var tick in Menus.ReadThrough(player, MenuKind.Dialogue).Concat(Waiting.Rest(player))) yield return tick;
        }

        if (player.IsAway()) yield return Outcome.Interruption(player);
        else if ((door || counter) && player.Phase == Phase.Free && start == (player.Location, player.Tile)) yield return Outcome.Blocked(Reason.Closed, notice);
        else yield return Outcome.Done;
    }

    private static ThingKind? KindAt(IGame game, string location, Point tile) => game.ReadTile(location, tile)?.Thing?.Kind;

    private static bool TryFace(IPlayer player, Point tile)
    {
        if (player.Tile.DirectionTo(tile) is not { } direction) return false;
        player.Face(direction);
        return true;
    }

    /// <summary>The game starts a swing or a fade on the tick after it is asked to.</summary>
    private static IEnumerable<Outcome?> FollowThrough(IPlayer player) => Waiting.Rest(player).Concat(Fetching.Await(player)).Prepend(null);
}
