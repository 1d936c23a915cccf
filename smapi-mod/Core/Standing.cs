namespace StardewBench.Core;

/// <summary>One look at the bundles, the museum and the journal, and what two such looks show of the farmer's deeds.</summary>
internal sealed record Standing(int Day, bool ScrollRead, Dictionary<string, Bundle>? Bundles, Museum? Museum, Dictionary<string, Quest> Quests)
{
    private const string Center = "CommunityCenter";
    private const string Library = "ArchaeologyHouse";

    /// <summary>It is taken on every tick, so the bundles and the museum are read only where they can change.</summary>
    public static Standing Of(IGame game) => new(
        game.ReadWorld().DaysPlayed,
        game.Community.ScrollRead,
        game.Farmer.Location == Center ? game.Community.ReadBundles() : null,
        game.Farmer.Location == Library ? game.Community.ReadMuseums().GetValueOrDefault(Library) : null,
        game.Community.ReadQuests());

    /// <summary>Also across a night, in which a building can finish a quest.</summary>
    public IEnumerable<(string Counter, int Count)> QuestDeedsSince(Standing before, ICommunity community)
    {
        foreach ((string title, Quest was) in before.Quests)
        {
            Quest? now = Quests.GetValueOrDefault(title);
            if (was.Status == QuestStatus.Posted && now?.Status == QuestStatus.Active) yield return ("requestsAccepted", 1);
            else if (was.Status == QuestStatus.Done && now is null)
            {
                yield return ("questsClaimed", 1);
                yield return ("questGold", was.Gold);
            }
            else if (was.Status != QuestStatus.Active || now?.Status == QuestStatus.Active) continue;
            else if (now?.Status == QuestStatus.Done || community.WasFinished(title))
            {
                yield return (was.Request is { } kind ? $"requestsDone.{kind.ToString().ToLowerInvariant()}" : $"questsDone.{title}", 1);
                if (was.Item is { } item) yield return ($"delivered.{item}", was.Need);
            }
            else if (Day == before.Day) yield return ("questsDropped", 1);
        }
    }

    /// <param name="bag">By name, how the farmer's bag has changed between the two looks.</param>
    public IEnumerable<(string Counter, int Count)> GivingSince(Standing before, Dictionary<string, int> bag)
    {
        if (ScrollRead && !before.ScrollRead) yield return ("scrollRead", 1);
        var rewards = new List<Reward>();
        if (Museum is { } museum && before.Museum is { } earlier)
        {
            if (museum.Pieces.Count > earlier.Pieces.Count)
            {
                foreach ((string item, int change) in bag) yield return ($"donated.{item}", -change);
            }
            rewards.AddRange(earlier.Rewards.Except(museum.Rewards));
        }
        foreach ((string name, Bundle now) in Bundles ?? new())
        {
            if (before.Bundles?.GetValueOrDefault(name) is not { } was) continue;
            if (was.Reward is { } reward && now.Reward is null) rewards.Add(reward);
            if (now.Missing >= was.Missing) continue;
            foreach ((string item, int change) in bag) yield return ($"offered.{item}", -change);
            if (now.Missing > 0) continue;
            yield return ("vaultGold", was.Gold ?? 0);
            yield return ($"bundlesDone.{name}", 1);
            if (Bundles?.Values.All(other => other.Room != now.Room || other.Missing == 0) == true) yield return ($"roomsDone.{now.Room}", 1);
        }
        foreach (Reward reward in rewards) yield return ($"rewarded.{reward.Name}", bag.GetValueOrDefault(reward.Name));
    }
}
