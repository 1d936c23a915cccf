namespace StardewBench.Core;

/// <summary>What holds a player now.</summary>
public enum Phase
{
    Free,
    /// <summary>A swing, an animation or a fade, which ends by itself.</summary>
    Busy,
    /// <summary>A menu awaits the player. In a cutscene, only one that needs a choice.</summary>
    Menu,
    Event,
    /// <summary>From going to bed or collapsing until the next morning's first fade.</summary>
    Night,
    /// <summary>From the last wound until the player has come round.</summary>
    KnockedOut,
}

/// <summary>One player's senses and hands. None of these checks reach or waits: the core does.</summary>
public interface IPlayer
{
    Phase Phase { get; }

    string Location { get; }

    Point Tile { get; }

    /// <summary>The middle of the player's feet.</summary>
    Point Pixel { get; }

    bool InBed { get; }

    bool Collapsing { get; }

    /// <summary>A swing has stopped at its top, and waits for the button to be let go.</summary>
    bool ToolRaised { get; }

    /// <summary>Something is falling nearby, or lies near enough to be drawn into the bag.</summary>
    bool DropsComing { get; }

    /// <summary>The tiles of the drops on this map that the bag has room for, however far away.</summary>
    IEnumerable<Point> Drops { get; }

    /// <summary>The name of what is being eaten, from the moment that it leaves the bag.</summary>
    string? Eating { get; }

    /// <summary>The name of what was last taken in hand.</summary>
    string? Holding { get; }

    /// <summary>The channel whose show is on, if it is one that the protocol names.</summary>
    string? Watching => null;

    IGoods Goods { get; }

    IRod Rod { get; }

    /// <summary>The open menu, in any phase.</summary>
    IMenu? Menu { get; }

    /// <summary>The record as it is now. The core keeps PassedOut true afterwards.</summary>
    Player Read();

    IReadOnlyList<Item?> ReadBag();

    Dictionary<string, Recipe> ReadRecipes();

    Dictionary<string, Buff> ReadBuffs();

    /// <summary>Holds one direction key down, or none.</summary>
    void Hold(Direction? direction);

    void Face(Direction direction);

    void Use(int slot, Point tile);

    void ReleaseTool();

    void Interact(Point tile);

    void Eat(int slot);

    void GoToSleep();

    /// <summary>Skips the cutscene, if the game offers that now.</summary>
    void SkipEvent();
}

public interface IMenu
{
    /// <summary>A click would count: the menu has finished opening, and is not already closing.</summary>
    bool Ready { get; }

    Menu Read();

    void Choose(int index);

    /// <summary>Turns the page, or closes the menu on its last.</summary>
    void Proceed();
}
