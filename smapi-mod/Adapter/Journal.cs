using StardewValley.Quests;
using GameQuest = StardewValley.Quests.Quest;
using Quest = StardewBench.Core.Quest;

namespace StardewBench.Adapter;

/// <summary>Reads and changes the farmer's quests and the Help Wanted board.</summary>
internal sealed class Journal
{
    private const int RequestDays = 2;

    public static readonly Site Board = new("Town", 42, 56);

    /// <summary>By title, the quest that last had it.</summary>
    private readonly Dictionary<string, GameQuest> titled = new();

    private static Farmer Who => Game1.player;

    private static GameQuest? Notice => Game1.CanAcceptDailyQuest() ? Game1.questOfTheDay : null;

    public Dictionary<string, Quest> Read()
    {
        var quests = Who.questLog.Append(Notice).OfType<GameQuest>().Where(quest => !quest.IsHidden()).ToList();
        var records = new Dictionary<string, Quest>();
        foreach (GameQuest quest in quests)
        {
            Quest record = Describe(quest);
            string? title = titled.FirstOrDefault(entry => entry.Value == quest).Key;
            for (int n = 1; title is null; n++)
            {
                string next = n == 1 ? TitleOf(quest, record) : $"{TitleOf(quest, record)} {n}";
                if (!titled.TryGetValue(next, out GameQuest? other) || !quests.Contains(other)) titled[title = next] = quest;
            }
            records[title] = record;
        }
        return records;
    }

    public bool WasFinished(string title) => titled.GetValueOrDefault(title)?.completed.Value == true;

    public void Choose(string title, JournalChoice choice)
    {
        GameQuest quest = titled[title];
        if (choice == JournalChoice.Accept)
        {
            Accept(quest);
            return;
        }
        if (choice == JournalChoice.Claim)
        {
            Who.Money += quest.GetMoneyReward();
            quest.OnMoneyRewardClaimed();
        }
        else quest.accepted.Value = false;
        Who.questLog.Remove(quest);
    }

    public static void Post(RequestEdit edit)
    {
        GameQuest quest = edit.Kind switch
        {
            RequestKind.Delivery => new ItemDeliveryQuest(edit.Villager, edit.Target, "Delivery", "", "", "Thank you.") { number = { edit.Count } },
            RequestKind.Gathering => new ResourceCollectionQuest { target = { edit.Villager }, ItemId = { edit.Target }, number = { edit.Count }, reward = { edit.Gold }, targetMessage = { "Thank you." } },
            RequestKind.Fishing => new FishingQuest(edit.Target, edit.Count, edit.Villager, "Fishing", "", "Thank you.") { reward = { edit.Gold } },
            RequestKind.Slaying => new SlayMonsterQuest { target = { edit.Villager }, monsterName = { Beasts.GameNameOf(edit.Target) }, monster = { new StardewValley.Monsters.Monster(Beasts.GameNameOf(edit.Target), Vector2.Zero) }, numberToKill = { edit.Count }, reward = { edit.Gold }, targetMessage = "Thank you." },
            _ => new SocializeQuest(),
        };
        (quest as SocializeQuest)?.loadQuestInfo();
        quest.moneyReward.Value = edit.Gold;
        Game1.netWorldState.Value.SetQuestOfTheDay(quest);
        Who.acceptedDailyQuest.Set(false);
        if (edit.Accepted) Accept(quest);
    }

    /// <summary>What the board's button does.</summary>
    private static void Accept(GameQuest quest)
    {
        quest.dailyQuest.Value = true;
        quest.dayQuestAccepted.Value = Game1.Date.TotalDays;
        quest.accepted.Value = true;
        quest.canBeCancelled.Value = true;
        quest.daysLeft.Value = RequestDays;
        Who.questLog.Add(quest);
        Who.acceptedDailyQuest.Set(true);
    }

    /// <summary>The game's titles follow its language, so a quest that the protocol names goes by that name.</summary>
    private static string TitleOf(GameQuest quest, Quest record) => record.Request is { } kind
        ? $"{kind} for {record.Villager ?? "Emily"}"
        : StoryQuests.Titles.GetValueOrDefault(quest.id.Value ?? "") ?? quest.GetName();

    private static string NameOf(string? id) => ItemRegistry.GetDataOrErrorItem(id).InternalName;

    private static Quest Describe(GameQuest quest)
    {
        bool posted = !Who.questLog.Contains(quest);
        // A request makes up its terms when its text is first asked for.
        string objective = quest.currentObjective ?? "";
        (RequestKind? kind, int have, int need, string? villager, string? item, int gold) = quest switch
        {
            ItemDeliveryQuest one => (RequestKind.Delivery, 0, one.number.Value, one.target.Value, NameOf(one.ItemId.Value), 0),
            LostItemQuest one => (null, one.itemFound.Value ? 1 : 0, 1, one.npcName.Value, NameOf(one.ItemId.Value), 0),
            ResourceCollectionQuest one => (RequestKind.Gathering, one.numberCollected.Value, one.number.Value, one.target.Value, null, one.reward.Value),
            FishingQuest one => (RequestKind.Fishing, one.numberFished.Value, one.numberToFish.Value, one.target.Value, null, one.reward.Value),
            SlayMonsterQuest one => (RequestKind.Slaying, one.numberKilled.Value, one.numberToKill.Value, one.target.Value is "null" ? null : one.target.Value, null, one.reward.Value),
            SocializeQuest one => (RequestKind.Greeting, one.total.Value - one.whoToGreet.Count, one.total.Value, null, null, 0),
            _ => ((RequestKind?)null, 0, 1, (string?)null, (string?)null, 0),
        };
        bool request = string.IsNullOrEmpty(quest.id.Value) || quest.id.Value == "0";
        bool done = quest.completed.Value;
        int today = WorldDate.Now().TotalDays + 1;
        return new(
            Status: posted ? QuestStatus.Posted : done ? QuestStatus.Done : QuestStatus.Active,
            // A delivery that an edit posted has no words of the game's.
            Objective: objective.Length == 0 && item is not null ? $"Give {villager} {need} {item}" : objective,
            Have: done ? need : have,
            Need: need,
            Villager: villager,
            Item: item,
            Greet: (quest as SocializeQuest)?.whoToGreet.ToArray(),
            Gold: Math.Max(request ? gold : 0, quest.GetMoneyReward()),
            Droppable: !posted && !done && quest.CanBeCancelled(),
            Request: request ? kind : null,
            LastDay: posted ? today + RequestDays - 1 : quest.dailyQuest.Value ? today + quest.daysLeft.Value - 1 : null,
            Board: posted ? Board : null);
    }
}
