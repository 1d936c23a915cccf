namespace StardewBench.Core;

// What each action does. Its fields are in Generated/Actions.g.cs, where WalkAction is `walk` on the wire, and so on.
// An action that has no part here does not compile.

public abstract record PlayerAction
{
    /// <summary>The action as a state machine: it yields null to let a tick pass, and an outcome to end.</summary>
    internal abstract IEnumerable<Outcome?> Play(IGame game, IPlayer player);
}

public sealed partial record WalkAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) =>
        Waiting.WhenFree(player, () => Walking.Walk(player, Path));
}

public sealed partial record UseAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) =>
        Handling.Facing(player, new(X, Y), tile => Handling.Use(game, player, Slot, tile, Power ?? 0));
}

public sealed partial record InteractAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) =>
        Handling.Facing(player, new(X, Y), tile => Stall.IsAt(game, player.Location, tile) ? Stall.Open(game, player) : Handling.Interact(game, player, tile));
}

public sealed partial record ChooseAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) => Menus.Choose(player, Index);
}

public sealed partial record CloseAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) => Menus.Close(player);
}

public sealed partial record BuyAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) => Trading.Buy(player, Index, Count);
}

public sealed partial record SellAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) => Trading.Sell(player, Slot, Count);
}

public sealed partial record PutAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) =>
        Handling.Facing(player, new(X, Y), tile => Trading.Put(game, player, Slot, Count, tile));
}

public sealed partial record TakeAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) =>
        Handling.Facing(player, new(X, Y), tile => Trading.Take(game, player, Index, Count, tile));
}

public sealed partial record CraftAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) =>
        Waiting.WhenFree(player, () => Trading.Craft(game, player, Recipe));
}

public sealed partial record ConstructAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) => Ranching.Construct(game, player, this);
}

public sealed partial record AdoptAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) => Ranching.Adopt(game, player, Breed, Home);
}

public sealed partial record RehomeAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) =>
        Waiting.WhenFree(player, () => Ranching.Rehome(game, player, Animal));
}

public sealed partial record EatAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) =>
        Waiting.WhenFree(player, () => Trading.Eat(player, Slot));
}

public sealed partial record GiveAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) =>
        Handling.Facing(player, new(X, Y), tile => Trading.Give(game, player, Slot, tile));
}

public sealed partial record DiscardAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) =>
        Waiting.WhenFree(player, () => Trading.Discard(player, Slot, Count));
}

public sealed partial record FaceAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) =>
        Waiting.WhenFree(player, () => Outcome.Instantly(() => player.Face((Direction)Direction)));
}

public sealed partial record AttackAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) =>
        Waiting.WhenFree(player, () => Fighting.Attack(game, player, Slot));
}

public sealed partial record FishAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) =>
        Handling.Facing(player, new(X, Y), tile => Fishing.Fish(game, player, Slot, tile, Distance ?? 0));
}

public sealed partial record AttachAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) =>
        Waiting.WhenFree(player, () => Fishing.Attach(player, Slot, Rod));
}

/// <summary>It does not wait out a swing, since the swing may be a person's.</summary>
public sealed partial record SummonAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) =>
        Outcome.Hindrance(player) is { } hindrance ? new[] { hindrance } : Outcome.Instantly(game.Party.Summon);
}

public sealed partial record SayAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) => Outcome.Instantly(() => game.Say((player as Companion)?.Name, Text));
}

public sealed partial record WaitAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) => Waiting.Wait(player, Ticks);
}

public sealed partial record SleepAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) =>
        Waiting.WhenFree(player, () => Waiting.Sleep(game, player, Professions));
}

public sealed partial record SettleAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) => Waiting.Settle(player);
}
