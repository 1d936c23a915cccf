namespace StardewBench.Core;

/// <summary>What the players have planted, so that setting a thing and taking it back raises neither `planted` nor `cleared` for good.</summary>
internal sealed class Plantings
{
    /// <summary>By tile: the item that was set there, and the name of the thing that it became.</summary>
    private readonly Dictionary<(string, Point), (string Item, string Thing)> standing = new();

    /// <summary>By item, the plantings that were taken back and have not been made up for.</summary>
    private readonly Dictionary<string, int> takenBack = new();

    /// <summary>False if it only makes up for one that was taken back.</summary>
    public bool Plant((string, Point) at, string item, Thing thing)
    {
        standing[at] = (item, thing.Name);
        if (takenBack.GetValueOrDefault(item) == 0) return true;
        takenBack[item]--;
        return false;
    }

    /// <summary>Whether the thing that has left the tile was a player's own. A sapling that has become a tree no longer is.</summary>
    public bool TakeBack((string, Point) at, Thing thing)
    {
        if (!standing.Remove(at, out var own) || own.Thing != thing.Name) return false;
        takenBack[own.Item] = takenBack.GetValueOrDefault(own.Item) + 1;
        return true;
    }

    /// <summary>Forgets those that went by no player's hand, as grass that was eaten does.</summary>
    public void Prune(IReadOnlyDictionary<(string, Point), Tile?> seen)
    {
        if (standing.Count == 0) return;
        foreach ((var at, Tile? tile) in seen)
        {
            if (standing.TryGetValue(at, out var own) && tile?.Thing?.Name != own.Thing) standing.Remove(at);
        }
    }
}
