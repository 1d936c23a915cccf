namespace StardewBench.Core;

/// <summary>The actions for bundles, the museum and the journal.</summary>
internal static class Errands
{
    private const string FirstRoom = "Crafts Room";

    public static IEnumerable<Outcome?> Donate(IGame game, IPlayer player, DonateAction action)
    {
        var site = new Site(player.Location, action.X, action.Y);
        ICommunity community = game.Community;
        if (community.ReadMuseums().Values.FirstOrDefault(one => one.Desk == site) is { } museum) return AtDesk(community, player, museum, action.Index);
        var here = community.ReadBundles().Where(entry => entry.Value.Scroll == site).ToDictionary(entry => entry.Key, entry => entry.Value);
        if (here.Count == 0) return Blocked(Reason.OutOfReach);
        if (here.Values.Any(one => one is { Room: FirstRoom, Status: BundleStatus.Unreadable })) community.ExamineScroll();
        if (action.Index is { } index)
        {
            if (action.Bundle is not { } name || !here.TryGetValue(name, out Bundle? bundle)) return Blocked(Reason.NoChoice);
            if (bundle.Status != BundleStatus.Open) return Blocked(Reason.Closed);
            if (!CanAfford(player.Read(), bundle, index)) return Blocked(Reason.NoItem);
            community.Offer(name, index);
        }
        return AfterATick(() =>
        {
            foreach (string name in here.Keys) community.TakeReward(name);
        });
    }

    public static IEnumerable<Outcome?> UseJournal(IGame game, IPlayer player, JournalAction action)
    {
        Quest? quest = game.Community.ReadQuests().GetValueOrDefault(action.Quest);
        bool allowed = (action.Choice, quest) is (JournalChoice.Accept, { Status: QuestStatus.Posted })
            or (JournalChoice.Claim, { Status: QuestStatus.Done })
            or (JournalChoice.Drop, { Status: QuestStatus.Active, Droppable: true });
        if (!allowed) return Blocked(Reason.NoChoice);
        if (quest?.Board is { } board && (board.Location != player.Location || Math.Abs(board.X - player.Tile.X) + Math.Abs(board.Y - player.Tile.Y) != 1)) return Blocked(Reason.OutOfReach);
        game.Community.Choose(action.Quest, action.Choice);
        return new[] { null, Outcome.Done };
    }

    /// <summary>A lost thing has no price, and can still be handed back.</summary>
    public static bool IsAskedFor(IGame game, Item item) => game.Community.ReadQuests().Values.Any(quest => quest.Item == item.Name);

    private static bool CanAfford(Player player, Bundle bundle, int index) => bundle.Gold is { } gold
        ? player.Money >= gold
        : bundle.Needs.ElementAtOrDefault(index) is { } need
            && player.Bag.OfType<Item>().Where(item => need.Ids.Contains(item.Id) && item.Quality >= need.Quality).Sum(item => item.Count) >= need.Count;

    private static IEnumerable<Outcome?> AtDesk(ICommunity community, IPlayer player, Museum museum, int? index)
    {
        if (index is { } slot)
        {
            if (player.ReadBag().ElementAtOrDefault(slot) is not { } item || !museum.Wanted.Contains(item.Id)) return Blocked(Reason.NoItem);
            community.Donate(slot);
        }
        return AfterATick(community.TakeMuseumRewards);
    }

    /// <summary>The tick lets the ledger see what was given before it sees what is taken.</summary>
    private static IEnumerable<Outcome?> AfterATick(Action collect)
    {
        yield return null;
        collect();
        yield return null;
        yield return Outcome.Done;
    }

    private static Outcome[] Blocked(Reason reason) => new[] { Outcome.Blocked(reason) };
}
