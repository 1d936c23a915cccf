namespace StardewBench.Core;

/// <summary>
/// What a player does with their items. The core has checked reach, the slot, and what is on the tile.
/// A count is at most the stack's, and each moves only as many as there is money and room for.
/// </summary>
public interface IGoods
{
    /// <summary>From the open shop.</summary>
    void Buy(int offer, int count);

    /// <summary>What the farmer has paid for and must wait for, by the name of its offer.</summary>
    Dictionary<string, Order> ReadOrders();

    /// <summary>To the open shop. False if it does not take the item.</summary>
    bool TrySell(int slot, int count);

    void Ship(int slot, int count);

    void Store(int slot, int count, Point chest);

    void Withdraw(int index, int count, Point chest);

    /// <summary>Puts one batch in an empty machine. Does nothing without enough of the item, or of the fuel.</summary>
    void Load(int slot, Point machine);

    /// <summary>What one batch of the item takes, its fuel included. Empty if the machine does not take the item.</summary>
    IReadOnlyList<Need> BatchOf(int slot, Point machine);

    /// <summary>Does nothing without the ingredients, or without room for the result.</summary>
    void Craft(string recipe);

    void Give(int slot, string villager);

    /// <summary>False if the trash can does not take the item.</summary>
    bool TryDiscard(int slot, int count);
}
