namespace StardewBench.Core;

// The actions and edits for bundles, the museum and the journal.

public sealed partial record DonateAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) =>
        Handling.Facing(player, new(X, Y), _ => Errands.Donate(game, player, this));
}

public sealed partial record JournalAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) =>
        Waiting.WhenFree(player, () => Errands.UseJournal(game, player, this));
}

public sealed partial record CenterEdit
{
    internal override void Apply(IGame game) => game.Community.Apply(this);
}

public sealed partial record BundleEdit
{
    internal override void Apply(IGame game)
    {
        Require(game.Community.ReadBundles().ContainsKey(Bundle), $"This world has no bundle named {Bundle}.");
        game.Community.Apply(this);
    }
}

public sealed partial record ExhibitEdit
{
    internal override void Apply(IGame game) => game.Community.Apply(this);
}

public sealed partial record QuestEdit
{
    internal override void Apply(IGame game) => game.Community.Apply(this);
}

public sealed partial record RequestEdit
{
    internal override void Apply(IGame game)
    {
        VillagerNamed(game, Villager);
        game.Community.Apply(this);
    }
}

/// <summary>The game sends its letters without being asked.</summary>
public sealed partial record StoryEdit
{
    internal override void Apply(IGame game) { }
}
