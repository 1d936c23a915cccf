namespace StardewBench.Core;

/// <summary>The actions that move items: to and from a shop, a chest, the bin, a machine, a villager or the player's own use.</summary>
internal static class Trading
{
    private static readonly Outcome[] NoItem = { Outcome.Blocked(Reason.NoItem) };
    private static readonly Outcome[] NoChoice = { Outcome.Blocked(Reason.NoChoice) };

    public static IEnumerable<Outcome?> Buy(IPlayer player, int index, int count) => InShop(player, offers =>
        index < offers.Count ? Make(player, () => player.Goods.Buy(index, count)) : NoChoice);

    public static IEnumerable<Outcome?> Sell(IPlayer player, int slot, int count) => InShop(player, _ =>
        InSlot(player, slot) is { } item && player.Goods.TrySell(slot, Math.Min(count, item.Count)) ? Finish(player) : NoItem);

    public static IEnumerable<Outcome?> Put(IGame game, IPlayer player, int slot, int count, Point tile)
    {
        bool bin = game.ReadMap(player.Location).Has(SpotKind.Bin, tile);
        if (InSlot(player, slot) is not { } item || (bin && item.Price is null)) return NoItem;
        if (game.ReadMap(player.Location).Troughs?.Contains(new(tile.X, tile.Y)) == true) return item.Name == Herd.Hay ? Feed(game, player, slot, tile) : NoItem;
        if (IsEmptyMachine(game, player, tile)) return Load(game, player, slot, tile);
        int moved = Math.Min(count, item.Count);
        if (bin) return Make(player, () => player.Goods.Ship(slot, moved));
        return ChestAt(game, player, tile) is null ? Finish(player) : Make(player, () => player.Goods.Store(slot, moved, tile));
    }

    public static IEnumerable<Outcome?> Take(IGame game, IPlayer player, int index, int count, Point tile) =>
        ChestAt(game, player, tile)?.ElementAtOrDefault(index) is { } item
            ? Make(player, () => player.Goods.Withdraw(index, Math.Min(count, item.Count), tile))
            : NoItem;

    public static IEnumerable<Outcome?> Craft(IGame game, IPlayer player, string recipe) => player.ReadRecipes().GetValueOrDefault(recipe) switch
    {
        null => NoItem,
        { Cooked: true } when !IsAtStove(game, player) => new[] { Outcome.Blocked(Reason.OutOfReach) },
        _ => Make(player, () => player.Goods.Craft(recipe)),
    };

    public static IEnumerable<Outcome?> Eat(IPlayer player, int slot) =>
        InSlot(player, slot)?.Energy is null ? NoItem : Make(player, () => player.Eat(slot));

    public static IEnumerable<Outcome?> Give(IGame game, IPlayer player, int slot, Point tile)
    {
        // Offering a tool or a machine would only start a talk.
        if (InSlot(player, slot) is not { } item || (item.Price is null && !Errands.IsAskedFor(game, item))) return NoItem;
        return game.VillagerAt(player.Location, tile) is { } villager ? Make(player, () => player.Goods.Give(slot, villager)) : Finish(player);
    }

    public static IEnumerable<Outcome?> Discard(IPlayer player, int slot, int count) =>
        InSlot(player, slot) is { } item && player.Goods.TryDiscard(slot, Math.Min(count, item.Count)) ? Finish(player) : NoItem;

    private static IEnumerable<Outcome?> Feed(IGame game, IPlayer player, int slot, Point trough)
    {
        if (player is Companion) return new[] { Outcome.Blocked(Reason.FarmerOnly) };
        return game.ReadTile(player.Location, trough)?.Thing is null ? Make(player, () => game.Ranch.FillTrough(slot, trough)) : Finish(player);
    }

    private static IEnumerable<Outcome?> Load(IGame game, IPlayer player, int slot, Point tile)
    {
        IReadOnlyList<Need> batch = player.Goods.BatchOf(slot, tile);
        player.Goods.Load(slot, tile);
        if (!IsEmptyMachine(game, player, tile)) return Finish(player);
        string takes = string.Join(" and ", batch.Select(need => $"{need.Count} {need.Name}"));
        return new[] { Outcome.Blocked(Reason.NoItem, batch.Count > 0 ? $"a batch takes {takes}" : "the machine does not take it") };
    }

    private static bool IsAtStove(IGame game, IPlayer player) => Enum.GetValues<Direction>().Select(side => player.Tile.Step(side)).Any(tile =>
        game.ReadMap(player.Location).Kitchen == new Kitchen(tile.X, tile.Y) || game.ReadTile(player.Location, tile)?.Thing?.Name == "Cookout Kit");

    private static bool IsEmptyMachine(IGame game, IPlayer player, Point tile) => game.ReadTile(player.Location, tile)?.Thing?.Machine?.Status == MachineStatus.Empty;

    private static Item? InSlot(IPlayer player, int slot) => player.ReadBag().ElementAtOrDefault(slot);

    private static IReadOnlyList<Item>? ChestAt(IGame game, IPlayer player, Point tile) => game.ReadTile(player.Location, tile)?.Thing?.Items;

    /// <summary>A shop ignores clicks for a moment after it opens.</summary>
    private static IEnumerable<Outcome?> InShop(IPlayer player, Func<IReadOnlyList<Offer>, IEnumerable<Outcome?>> deal)
    {
        IReadOnlyList<Offer>? Offers() => player.Phase == Phase.Menu ? player.Menu?.Read().Offers : null;
        while (Offers() is not null && player.Menu is { Ready: false }) yield return null;
        foreach (var tick in Offers() is { } offers ? deal(offers) : NoChoice) yield return tick;
    }

    private static IEnumerable<Outcome?> Make(IPlayer player, Action motion)
    {
        motion();
        return Finish(player);
    }

    private static IEnumerable<Outcome?> Finish(IPlayer player) => Menus.Finish(player).Prepend(null);
}
