namespace StardewBench.Core;

public enum Stage
{
    /// <summary>Starting up, loading, or on the way back to the title.</summary>
    Between,
    Title,
    /// <summary>A farm is loaded. Nights are part of it.</summary>
    Playing,
}

/// <summary>All that the core needs of a game. Called on the game's own thread, between ticks.</summary>
public interface IGame
{
    /// <summary>The handshake's label.</summary>
    string Backend { get; }

    /// <summary>Where the game would load and save now, asked of the game itself.</summary>
    string SavesFolder { get; }

    Stage Stage { get; }

    IPlayer Farmer { get; }

    Party Party { get; }

    /// <summary>The folder of the loaded save, or null if the game has written none.</summary>
    string? LoadedSave { get; }

    IEditor Editor { get; }

    IRanch Ranch { get; }

    ICarpenter Carpenter { get; }

    ICommunity Community { get; }

    IGrounds Grounds { get; }

    IEnumerable<string> MapNames { get; }

    /// <summary>Runs the game for a sixtieth of a second. Nothing else moves it, unless it is its owner's: that has just run the tick itself.</summary>
    void Tick();

    void ExitToTitle();

    /// <summary>From now on no cutscene or festival starts, but for the rescue after a knock-out and the scenes of a night.</summary>
    void HoldCutscenes();

    /// <summary>Null for a farm that a mod adds.</summary>
    FarmType? FarmType { get; }

    /// <summary>From the title: starts a new farm of that type if the save is null, else loads it.</summary>
    void Start(string? save, long seed, FarmType type);

    /// <summary>Called once the farm has loaded and the farmer can move, before any edit.</summary>
    void BeginEpisode();

    World ReadWorld();

    PeekResult Peek();

    /// <summary>Returns the same instance while the map has not changed, which spares comparing it.</summary>
    GameMap ReadMap(string location);

    Tile? ReadTile(string location, Point at);

    Dictionary<Point, Tile> ReadTiles(string location);

    Dictionary<string, Villager> ReadVillagers(string location);

    /// <summary>The living, by an id that lasts.</summary>
    Dictionary<string, Monster> ReadMonsters(string location);

    IReadOnlyList<Item> ReadBin();

    /// <summary>Makes a floor of the mines a map, and returns where its ladder arrives. Null if there is no such floor.</summary>
    Point? OpenFloor(int floor);

    /// <summary>Opens a shop by the game's id of it, wherever the farmer is.</summary>
    void OpenShop(string shop);

    /// <summary>With the starter tools, a Rusty Sword, a Bamboo Pole and 36 slots.</summary>
    IShadow CreateShadow(string name);

    void Say(string? speaker, string text);

    void Log(string message);
}
