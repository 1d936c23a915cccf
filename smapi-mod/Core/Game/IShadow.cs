namespace StardewBench.Core;

/// <summary>The part of a player's record that a companion's hidden farmer owns.</summary>
public sealed record Vitals(double Stamina, int MaxStamina, bool Exhausted, int Health, int MaxHealth, IReadOnlyList<Item?> Bag, Can? Can, Levels Levels);

/// <summary>
/// A companion's hidden farmer. Each deed happens at once, and what it drops goes to this farmer's bag.
/// <see cref="Companion"/> supplies the walking and the time.
/// </summary>
public interface IShadow
{
    IGoods Goods { get; }

    /// <summary>The damage of the worst monster that touches it, or 0.</summary>
    int Threat { get; }

    Vitals Read();

    void Stand(string location, Point pixel, Direction facing);

    /// <summary>Runs a tick of its map, where the game runs none for want of a real farmer.</summary>
    void KeepMapActive();

    /// <summary>A tool, a weapon, a seed or a placeable.</summary>
    void Use(int slot, Point tile);

    /// <summary>A ripe crop or a pickup, by hand.</summary>
    void Gather(Point tile);

    void Eat(int slot);

    /// <summary>Pays for a cast, and returns the ticks until the bite.</summary>
    int Cast();

    /// <summary>Draws what has bitten. True for a fish, which has to be reeled.</summary>
    bool Hook(int slot, Point tile);

    /// <summary>Puts what was hooked in the bag, unless it gets away.</summary>
    void Land();
}
