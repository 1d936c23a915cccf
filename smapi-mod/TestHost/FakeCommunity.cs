namespace StardewBench.TestHost;

/// <summary>A few of the game's bundles, and a museum that takes five minerals and gives its first reward for them.</summary>
internal sealed class FakeCommunity : ICommunity
{
    private static readonly string[] Minerals = { "Quartz", "Earth Crystal", "Amethyst", "Topaz", "Emerald" };

    private readonly FakeFarm farm;
    private readonly List<string> pieces = new();
    private readonly Dictionary<string, Bundle> bundles = new()
    {
        ["Spring Foraging"] = Plan("Crafts Room", Prize("Spring Seeds", 30), 4, Some("Wild Horseradish"), Some("Daffodil"), Some("Leek"), Some("Dandelion")),
        ["Construction"] = Plan("Crafts Room", Prize("Charcoal Kiln", 1), 4, Some("Wood", 99), Some("Wood", 99), Some("Stone", 99), Some("Hardwood", 10)),
        ["Quality Crops"] = Plan("Pantry", Prize("Preserves Jar", 1), 3, Some("Parsnip", 5, 2), Some("Melon", 5, 2), Some("Pumpkin", 5, 2), Some("Corn", 5, 2)),
        ["2500g"] = Plan("Vault", Prize("Chocolate Cake", 3), 1) with { Gold = 2500 },
        ["5000g"] = Plan("Vault", Prize("Quality Fertilizer", 30), 1) with { Gold = 5000 },
        ["10000g"] = Plan("Vault", Prize("Lightning Rod", 1), 1) with { Gold = 10_000 },
        ["25000g"] = Plan("Vault", Prize("Crystalarium", 1), 1) with { Gold = 25_000 },
    };

    private CenterStage stage;
    private Reward? waiting;

    public FakeCommunity(FakeFarm farm) => this.farm = farm;

    public bool ScrollRead { get; private set; }

    private FakeBag Bag => farm.Farmer.Bag;

    public Dictionary<string, Bundle> ReadBundles() => bundles.ToDictionary(entry => entry.Key, entry => entry.Value with { Status = StatusOf(entry.Value) });

    public Dictionary<string, Museum> ReadMuseums() => new()
    {
        [FakeTown.Desk.Location] = new(FakeTown.Desk, Minerals.Except(pieces).Select(FakeData.IdOf).ToArray(), pieces.ToArray(), new[] { waiting }.OfType<Reward>().ToArray()),
    };

    public Dictionary<string, Quest> ReadQuests() => farm.Journal.Read();

    public bool WasFinished(string title) => farm.Journal.WasFinished(title);

    public void Apply(CenterEdit edit) => (stage, ScrollRead) = (edit.Stage, edit.Stage == CenterStage.Open);

    public void Apply(BundleEdit edit)
    {
        Bundle bundle = edit.Items.Count == 0 ? bundles[edit.Bundle] with { Needs = Array.Empty<BundleNeed>(), Missing = 0 } : bundles[edit.Bundle];
        foreach (string item in edit.Items)
        {
            int index = bundle.Needs.ToList().FindIndex(need => need.Ids.Contains(item));
            bundle = index >= 0 ? Met(bundle, index) : throw new BridgeException(ErrorCode.BadEdit, $"The bundle {edit.Bundle} does not need {item}.");
        }
        bundles[edit.Bundle] = bundle.Missing == 0 ? bundle with { Reward = null } : bundle;
    }

    public void Apply(ExhibitEdit edit)
    {
        string name = Minerals.FirstOrDefault(one => FakeData.IdOf(one) == edit.Item) ?? throw new BridgeException(ErrorCode.BadEdit, $"The museum does not take {edit.Item}.");
        if (!pieces.Contains(name)) pieces.Add(name);
    }

    public void Apply(QuestEdit edit) => farm.Journal.Start(edit.Quest);

    public void Apply(RequestEdit edit) => farm.Journal.Post(edit);

    public void ExamineScroll()
    {
        ScrollRead = true;
        farm.Journal.Finish("Rat Problem");
    }

    public void Offer(string bundle, int index)
    {
        Bundle was = bundles[bundle];
        farm.Farmer.Money -= was.Gold ?? 0;
        if (was.Gold is null) Bag.Take(item => was.Needs[index].Ids.Contains(item.Id) && item.Quality >= was.Needs[index].Quality, was.Needs[index].Count);
        bundles[bundle] = Met(was, index);
    }

    public void TakeReward(string bundle)
    {
        if (bundles[bundle] is { Missing: 0, Reward: { } reward } done && Bag.TryAdd(reward.Id, reward.Count)) bundles[bundle] = done with { Reward = null };
    }

    public void Donate(int slot)
    {
        pieces.Add(Bag.Spend(slot).Name);
        if (pieces.Count == Minerals.Length) waiting = Prize("Cauliflower Seeds", 9);
    }

    public void TakeMuseumRewards()
    {
        if (waiting is not null && Bag.TryAdd(waiting.Id, waiting.Count)) waiting = null;
    }

    public void Choose(string quest, JournalChoice choice) => farm.Journal.Choose(quest, choice);

    public void Arrive(string from, string to)
    {
        if ((from, to, stage) != ("BusStop", "Town", CenterStage.Locked) || farm is not { DaysPlayed: >= 5, Time: >= 800 and <= 1300 }) return;
        stage = CenterStage.Unlocked;
        farm.Journal.Start("26");
    }

    private static Bundle Plan(string room, Reward reward, int takes, params BundleNeed[] needs) =>
        new(room, FakeTown.Rooms[room].Scroll, BundleStatus.Locked, needs, takes, Reward: reward);

    private static BundleNeed Some(string name, int count = 1, int quality = 0) => new(name, new[] { FakeData.IdOf(name) }, count, quality);

    private static Reward Prize(string name, int count) => new(FakeData.IdOf(name), name, count);

    private static Bundle Met(Bundle bundle, int index) =>
        bundle with { Missing = bundle.Missing - 1, Needs = bundle.Needs.Where((_, at) => at != index && bundle.Missing > 1).ToArray() };

    private BundleStatus StatusOf(Bundle bundle) => bundle.Missing == 0 ? BundleStatus.Done : stage switch
    {
        CenterStage.Locked => BundleStatus.Locked,
        CenterStage.Unlocked => BundleStatus.Unreadable,
        _ => bundles.Values.Count(other => other.Missing == 0) >= FakeTown.Rooms[bundle.Room].After ? BundleStatus.Open : BundleStatus.Hidden,
    };
}
