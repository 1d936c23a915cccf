using System.Text.Json.Serialization;

namespace StardewBench.Core;

// The actions of harness/contract/protocol/actions.ts. WalkAction is `walk` on the wire, and so on:
// declaring a record here adds it to the protocol and to the handshake's capabilities.

public abstract record PlayerAction
{
    /// <summary>The action as a state machine: it yields null to let a tick pass, and an outcome to end.</summary>
    internal abstract IEnumerable<Outcome?> Play(IGame game, IPlayer player);
}

public sealed record WalkAction([Within(0, 5000)] IReadOnlyList<Point> Path) : PlayerAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) =>
        Waiting.WhenFree(player, () => Walking.Walk(player, Path));
}

public sealed record UseAction([Within(0)] int Slot, int X, int Y) : PlayerAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) =>
        Handling.Facing(player, new(X, Y), tile => Handling.Use(game, player, Slot, tile));
}

public sealed record InteractAction(int X, int Y) : PlayerAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) =>
        Handling.Facing(player, new(X, Y), tile => Handling.Interact(game, player, tile));
}

public sealed record ChooseAction([Within(0)] int Index) : PlayerAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) => Menus.Choose(player, Index);
}

public sealed record CloseAction : PlayerAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) => Menus.Close(player);
}

public sealed record BuyAction([Within(0)] int Index, [Within(1)] int Count) : PlayerAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) => Trading.Buy(player, Index, Count);
}

public sealed record SellAction([Within(0)] int Slot, [Within(1)] int Count) : PlayerAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) => Trading.Sell(player, Slot, Count);
}

public sealed record PutAction([Within(0)] int Slot, [Within(1)] int Count, int X, int Y) : PlayerAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) =>
        Handling.Facing(player, new(X, Y), tile => Trading.Put(game, player, Slot, Count, tile));
}

public sealed record TakeAction([Within(0)] int Index, [Within(1)] int Count, int X, int Y) : PlayerAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) =>
        Handling.Facing(player, new(X, Y), tile => Trading.Take(game, player, Index, Count, tile));
}

public sealed record CraftAction(string Recipe) : PlayerAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) =>
        Waiting.WhenFree(player, () => Trading.Craft(player, Recipe));
}

public sealed record EatAction([Within(0)] int Slot) : PlayerAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) =>
        Waiting.WhenFree(player, () => Trading.Eat(player, Slot));
}

public sealed record GiveAction([Within(0)] int Slot, int X, int Y) : PlayerAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) =>
        Handling.Facing(player, new(X, Y), tile => Trading.Give(game, player, Slot, tile));
}

public sealed record DiscardAction([Within(0)] int Slot, [Within(1)] int Count) : PlayerAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) =>
        Waiting.WhenFree(player, () => Trading.Discard(player, Slot, Count));
}

public sealed record FaceAction([Within(0, 3)] int Direction) : PlayerAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) =>
        Waiting.WhenFree(player, () => Outcome.Instantly(() => player.Face((Direction)Direction)));
}

public sealed record AttackAction([Within(0)] int Slot) : PlayerAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) =>
        Waiting.WhenFree(player, () => Fighting.Attack(game, player, Slot));
}

public sealed record FishAction([Within(0)] int Slot, int X, int Y) : PlayerAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) =>
        Handling.Facing(player, new(X, Y), tile => Fishing.Fish(game, player, Slot, tile));
}

/// <summary>It does not wait out a swing, since the swing may be a person's.</summary>
public sealed record SummonAction : PlayerAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) =>
        Outcome.Hindrance(player) is { } hindrance ? new[] { hindrance } : Outcome.Instantly(game.Party.Summon);
}

public sealed record SayAction([Within(0, 1000)] string Text) : PlayerAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) => Outcome.Instantly(() => game.Say((player as Companion)?.Name, Text));
}

public sealed record WaitAction([Within(1)] int Ticks) : PlayerAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) => Waiting.Wait(player, Ticks);
}

public sealed record SleepAction : PlayerAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) =>
        Waiting.WhenFree(player, () => Waiting.Sleep(game, player));
}

public sealed record SettleAction : PlayerAction
{
    internal override IEnumerable<Outcome?> Play(IGame game, IPlayer player) => Waiting.Settle(player);
}

public sealed record Command(long Id, string Player, [Within(1)] long Ticks, PlayerAction Action);

public enum Status { Done, Blocked, Interrupted, TimedOut }

public enum Reason { Obstacle, OutOfReach, NoItem, NoChoice, Closed, Menu, Night, KnockedOut, Exhausted, Cancelled, FarmerOnly, Event, Error }

public sealed record CommandResult(
    long Id,
    Status Status,
    long Ticks,
    [property: JsonIgnore(Condition = JsonIgnoreCondition.WhenWritingNull)] Reason? Reason,
    [property: JsonIgnore(Condition = JsonIgnoreCondition.WhenWritingNull)] string? Detail);
