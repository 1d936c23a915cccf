using StardewValley.Locations;
using GameItem = StardewValley.Item;

namespace StardewBench.Adapter;

/// <summary>The game's Community Center, museum and journal.</summary>
internal sealed class RealCommunity : ICommunity
{
    private const string RatProblem = "26";
    private const string MeetTheWizard = "1";
    private const string ToTheBeach = "13";
    private const string ExploreTheMine = "14";
    private const string Archaeology = "24";
    private const string LewisEvent = "611439";
    private const string MarlonEvent = "100162";

    private static readonly Site Desk = new("ArchaeologyHouse", 3, 9);

    private readonly Journal journal = new();

    public bool ScrollRead => Who.mailReceived.Contains(Scrolls.Examined);

    private static Farmer Who => Game1.player;

    private static LibraryMuseum Library => Game1.RequireLocation<LibraryMuseum>(Desk.Location);

    public static Display[]? DisplaysOf(GameLocation location) => location switch
    {
        Town => new[] { new Display(DisplayKind.Board, Journal.Board.X, Journal.Board.Y) },
        LibraryMuseum => new[] { new Display(DisplayKind.Desk, Desk.X, Desk.Y) },
        CommunityCenter => Scrolls.Read().Values.Select(bundle => new Display(DisplayKind.Scroll, bundle.Scroll.X, bundle.Scroll.Y)).Distinct().ToArray(),
        _ => null,
    };

    public Dictionary<string, Bundle> ReadBundles() => Scrolls.Read();

    public Dictionary<string, Museum> ReadMuseums() => new()
    {
        [Library.Name] = new(
            Desk: Desk,
            Wanted: Game1.objectData.Where(entry => entry.Value.Type is "Arch" or "Minerals").Select(entry => $"(O){entry.Key}").Where(id => LibraryMuseum.IsItemSuitableForDonation(id)).ToArray(),
            Pieces: Library.museumPieces.Values.Select(id => ItemRegistry.GetDataOrErrorItem(id).InternalName).ToArray(),
            Rewards: Library.getRewardsForPlayer(Who).Select(item => new Reward(item.QualifiedItemId, item.Name, item.Stack)).ToArray()),
    };

    public Dictionary<string, Quest> ReadQuests() => journal.Read();

    public bool WasFinished(string title) => journal.WasFinished(title);

    public void Apply(CenterEdit edit)
    {
        foreach (string flag in new[] { Scrolls.Unlocked, Scrolls.Examined, Scrolls.Invited, Scrolls.Readable })
        {
            if (edit.Stage == CenterStage.Open || (edit.Stage == CenterStage.Unlocked && flag == Scrolls.Unlocked)) Who.mailReceived.Add(flag);
            else Who.mailReceived.Remove(flag);
        }
    }

    public void Apply(BundleEdit edit) => Scrolls.Mark(edit);

    public void Apply(ExhibitEdit edit)
    {
        GameItem piece = Stacks.Sample(edit.Item);
        if (!LibraryMuseum.IsItemSuitableForDonation(edit.Item, checkDonatedItems: false)) throw new BridgeException(ErrorCode.BadEdit, $"The museum does not take {edit.Item}.");
        if (!LibraryMuseum.IsItemSuitableForDonation(edit.Item)) return;
        Library.museumPieces.Add(Library.getFreeDonationSpot(), piece.ItemId);
        foreach (GameItem reward in Library.getRewardsForPlayer(Who)) Library.OnRewardCollected(reward, Who);
    }

    public void Apply(QuestEdit edit)
    {
        if (!DataLoader.Quests(Game1.content).ContainsKey(edit.Quest)) throw new BridgeException(ErrorCode.BadEdit, $"There is no quest with the id {edit.Quest}.");
        Who.removeQuest(edit.Quest);
        Who.addQuest(edit.Quest);
    }

    public void Apply(RequestEdit edit) => Journal.Post(edit);

    public void ExamineScroll()
    {
        if (!Who.mailReceived.Add(Scrolls.Examined)) return;
        Who.completeQuest(RatProblem);
        if (!Who.hasOrWillReceiveMail(Scrolls.Invited)) Game1.addMailForTomorrow(Scrolls.Invited);
    }

    public void Offer(string bundle, int index) => Scrolls.Offer(bundle, index);

    public void TakeReward(string bundle) => Scrolls.TakeReward(bundle);

    public void Donate(int slot)
    {
        Library.museumPieces.Add(Library.getFreeDonationSpot(), Stacks.Split(Who.Items, slot, 1).ItemId);
        Who.completeQuest(Archaeology);
    }

    public void TakeMuseumRewards()
    {
        foreach (GameItem reward in Library.getRewardsForPlayer(Who))
        {
            if (!reward.IsRecipe && !Who.couldInventoryAcceptThisItem(reward)) continue;
            // The game marks a reward as collected by its id and its count, so that comes before it joins a stack.
            Library.OnRewardCollected(reward, Who);
            if (reward.IsRecipe) reward.LearnRecipe(Who);
            else Who.addItemToInventoryBool(reward);
        }
    }

    public void Choose(string quest, JournalChoice choice) => journal.Choose(quest, choice);

    public void Arrive(string from, string to)
    {
        if (to == "Town" && from == "BusStop" && IsLewisWaiting() && Who.mailReceived.Add(Scrolls.Unlocked))
        {
            Who.eventsSeen.Add(LewisEvent);
            Who.addQuest(RatProblem);
        }
        if (to == "WizardHouse" && (Who.mailReceived.Contains(Scrolls.Invited) || Who.mailbox.Contains(Scrolls.Invited)))
        {
            Who.mailReceived.Add(Scrolls.Readable);
            Who.completeQuest(MeetTheWizard);
        }
        if (to == "Beach" && Game1.timeOfDay < 1700 && Who.hasQuest(ToTheBeach))
        {
            Who.completeQuest(ToTheBeach);
            Who.addItemToInventoryBool(ItemRegistry.Create("(T)BambooPole"));
        }
        if (to == "Mine" && Who.eventsSeen.Add(MarlonEvent)) Who.addQuest(ExploreTheMine);
        if (to == Library.Name && Library.museumPieces.Length == 0 && Library.doesFarmerHaveAnythingToDonate(Who)) Who.addQuest(Archaeology);
    }

    private static bool IsLewisWaiting() =>
        WorldDate.Now().TotalDays >= 4 && !Game1.isRaining && Game1.timeOfDay is >= 800 and <= 1300 && !Who.mailReceived.Contains("JojaMember");
}
