namespace StardewBench.TestHost;

/// <summary>Four story quests, and deliveries on the board. As in the game, a quest that pays nothing leaves the journal as it ends.</summary>
internal sealed class FakeJournal
{
    /// <summary>By the game's id.</summary>
    private static readonly Dictionary<string, Quest> Story = new()
    {
        ["7"] = new(QuestStatus.Active, "Have Robin build a Coop", 0, 1, Gold: 100, Droppable: true),
        ["8"] = new(QuestStatus.Active, "Craft a Scarecrow", 0, 1, Gold: 100, Droppable: true),
        ["14"] = new(QuestStatus.Active, "Reach floor 5 of the mines", 0, 5, Gold: 0, Droppable: false),
        ["26"] = new(QuestStatus.Active, "Examine the scroll", 0, 1, Gold: 0, Droppable: false),
    };

    private readonly FakeFarm farm;
    private readonly Dictionary<string, Quest> quests = new();
    private readonly HashSet<string> finished = new();

    public FakeJournal(FakeFarm farm) => this.farm = farm;

    public Dictionary<string, Quest> Read() => new(quests);

    public bool WasFinished(string title) => finished.Contains(title);

    public void Start(string id) =>
        Enter(Story.ContainsKey(id) ? StoryQuests.Titles[id] : throw new BridgeException(ErrorCode.BadEdit, $"The test host has no quest {id}."), Story[id]);

    public void Post(RequestEdit edit)
    {
        if (edit.Kind != RequestKind.Delivery || !FakeData.Items.TryGetValue(edit.Target, out Item? item)) throw new BridgeException(ErrorCode.BadEdit, "The test host posts only deliveries of its own items.");
        string title = $"Delivery for {edit.Villager}";
        Enter(title, new(QuestStatus.Posted, $"Give {edit.Villager} {edit.Count} {item.Name}", 0, edit.Count, edit.Gold, false, edit.Villager, item.Name, null, edit.Kind, farm.DaysPlayed + 1, FakeTown.Board));
        if (edit.Accepted) Choose(title, JournalChoice.Accept);
    }

    public void Choose(string title, JournalChoice choice)
    {
        if (choice == JournalChoice.Claim) farm.Farmer.Money += quests[title].Gold;
        if (choice == JournalChoice.Accept) quests[title] = quests[title] with { Status = QuestStatus.Active, Droppable = true, Board = null };
        else quests.Remove(title);
    }

    public void Finish(string title)
    {
        if (quests.GetValueOrDefault(title) is not { Status: QuestStatus.Active } quest) return;
        finished.Add(title);
        if (quest.Gold > 0) quests[title] = quest with { Status = QuestStatus.Done, Have = quest.Need, Droppable = false };
        else quests.Remove(title);
    }

    /// <summary>Whether the villager has asked for the item in this slot, and so does not take it as a gift.</summary>
    public bool TryDeliver(int slot, string villager)
    {
        Item? item = farm.Farmer.Bag.Slots[slot];
        (string title, Quest? quest) = quests.FirstOrDefault(entry => (entry.Value.Status, entry.Value.Villager, entry.Value.Item) == (QuestStatus.Active, villager, item?.Name));
        if (quest is null) return false;
        farm.Farmer.Open = new(new[] { item?.Count >= quest.Need ? "Just what I wanted." : "That is too few." });
        if (item?.Count < quest.Need) return true;
        farm.Farmer.Bag.Spend(slot, quest.Need);
        Finish(title);
        return true;
    }

    public void NextDay()
    {
        foreach ((string title, Quest quest) in quests.ToList())
        {
            if (quest.Status == QuestStatus.Posted || (quest.Status == QuestStatus.Active && quest.LastDay < farm.DaysPlayed)) quests.Remove(title);
        }
        if (farm.Carpenter.Buildings.GetValueOrDefault("Coop")?.Capacity > 0) Finish("Raising Animals");
    }

    private void Enter(string title, Quest quest)
    {
        quests[title] = quest;
        finished.Remove(title);
    }
}
