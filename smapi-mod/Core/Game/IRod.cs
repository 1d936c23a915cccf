namespace StardewBench.Core;

public enum Angling
{
    /// <summary>No line is out.</summary>
    Idle,
    /// <summary>Casting, waiting, or lifting something out.</summary>
    Out,
    Bite,
    /// <summary>A catch is held up, and waits to be put away.</summary>
    Landed,
}

/// <summary>The reeling game, in pixels down its track: the middle of the fish, the middle of the bar, and the bar's fall per tick.</summary>
public readonly record struct Gauge(double Fish, double Bar, double BarSpeed);

/// <summary>One player's fishing.</summary>
public interface IRod
{
    Angling State { get; }

    /// <summary>Null unless the reeling game is on.</summary>
    Gauge? Gauge { get; }

    /// <summary>How many tiles the bobber would fly if the button were let go now. Null unless holding it would add more.</summary>
    double? Reach => null;

    /// <summary>Moves bait, or one tackle, from a slot onto the rod in another. False if the rod does not take it.</summary>
    bool TryAttach(int slot, int rod) => false;

    void Cast(int slot, Point tile);

    void Hook();

    /// <summary>Holds down the button that winds up a cast and lifts the bar, or lets it go.</summary>
    void Press(bool down);

    void Stow();

    /// <summary>Gives up, whatever the state.</summary>
    void PullIn();
}
