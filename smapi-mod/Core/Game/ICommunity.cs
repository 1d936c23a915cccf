namespace StardewBench.Core;

/// <summary>The Community Center, the museum and the journal. The core has checked names, places and what the bag holds.</summary>
public interface ICommunity
{
    /// <summary>Whether the farmer has examined the first scroll.</summary>
    bool ScrollRead { get; }

    Dictionary<string, Bundle> ReadBundles();

    Dictionary<string, Museum> ReadMuseums();

    /// <summary>A quest keeps its title for as long as it lasts.</summary>
    Dictionary<string, Quest> ReadQuests();

    /// <summary>Whether the quest that last had this title was finished, for one that has left the journal.</summary>
    bool WasFinished(string title);

    void Apply(CenterEdit edit);

    void Apply(BundleEdit edit);

    void Apply(ExhibitEdit edit);

    void Apply(QuestEdit edit);

    void Apply(RequestEdit edit);

    void ExamineScroll();

    /// <summary>Hands over the need at this place in the bundle's `needs`, or its gold.</summary>
    void Offer(string bundle, int index);

    /// <summary>Takes a finished bundle's reward, if it fits.</summary>
    void TakeReward(string bundle);

    void Donate(int slot);

    /// <summary>Takes those that fit.</summary>
    void TakeMuseumRewards();

    void Choose(string quest, JournalChoice choice);

    /// <summary>Does what the story's cutscenes would on the way from one map to another, since an episode plays none.</summary>
    void Arrive(string from, string to);
}
