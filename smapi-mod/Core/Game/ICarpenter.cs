namespace StardewBench.Core;

/// <summary>Robin's work, without her menu. The core has checked all but the ground, which the game judges.</summary>
public interface ICarpenter
{
    Dictionary<string, Blueprint> ReadBlueprints();

    /// <summary>Starts the work, and takes the money and the materials. False, with nothing taken, if the site will not do.</summary>
    bool TryOrder(Blueprint blueprint, Point corner);

    bool TryMove(string building, Point corner);

    void Demolish(string building);

    /// <summary>At once and for nothing, unless the house has been upgraded before.</summary>
    void UpgradeHouse();
}
