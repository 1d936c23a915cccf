using System.Xml;
using System.Xml.Linq;

namespace StardewBench.TestHost;

/// <summary>A small world for the real core to drive. It tests the core, and is no measure of any agent.</summary>
internal sealed class FakeGame : IGame
{
    private const int LoadingTicks = 10;

    private readonly Trouble trouble;
    private FakeFarm farm;
    private Stage destination = Stage.Title;
    private int loading = LoadingTicks;
    private bool cutscenesHeld;

    public FakeGame(string saves, Trouble trouble)
    {
        (SavesFolder, this.trouble) = (saves, trouble);
        farm = new(trouble);
        Party = new(this);
    }

    public string Backend => "test-host";

    public string SavesFolder { get; }

    public IRanch Ranch => farm.Ranch;

    public ICarpenter Carpenter => farm.Carpenter;

    public ICommunity Community => farm.Community;

    public IGrounds Grounds => farm.Grounds;

    public Stage Stage => loading > 0 ? Stage.Between : destination;

    public IPlayer Farmer => farm.Farmer;

    public Party Party { get; }

    public string? LoadedSave { get; private set; }

    /// <summary>Every type has the same small maps here.</summary>
    public FarmType? FarmType { get; private set; }

    public IEditor Editor => new FakeEditor(farm, farm.Farmer, Party);

    public IEnumerable<string> MapNames => farm.Maps.Keys;

    public void Tick()
    {
        if (trouble.Strikes("EXIT")) Environment.Exit(70);
        if (trouble.Strikes("HANG")) Thread.Sleep(Timeout.Infinite);
        if (trouble.Strikes("CUTSCENE")) farm.Farmer.StartCutscene();
        if (trouble.Strikes("UNRIG")) FakeRod.Unrig(farm.Farmer.Bag);
        trouble.MayThrow("tick");
        if (loading > 0) loading--;
        else if (Stage == Stage.Playing) farm.Farmer.Tick();
        if (trouble.Strikes("QUIT")) ExitToTitle();
    }

    /// <summary>As a person would have before any client came.</summary>
    public void LoadAsOwner(string save)
    {
        loading = 0;
        Start(save, 0, Core.FarmType.Standard);
        while (Stage == Stage.Between || (Stage == Stage.Playing && farm.Farmer.Phase != Phase.Free)) Tick();
        LoadedSave = Path.Combine(SavesFolder, save);
    }

    public void ExitToTitle() => (destination, loading) = (Stage.Title, LoadingTicks);

    public void HoldCutscenes() => cutscenesHeld = !trouble.EventsUnheld;

    public void Start(string? save, long seed, FarmType type)
    {
        if (Stage != Stage.Title) throw new InvalidOperationException("A farm can only be started from the title.");
        FarmType = save is null ? type : Core.FarmType.Standard;
        farm = new(trouble, cutscenesHeld ? null : new());
        (destination, loading) = (save is null || Load(save) ? Stage.Playing : Stage.Title, LoadingTicks);
    }

    public void BeginEpisode() => farm.SetTime(600);

    public World ReadWorld() => farm.Read(ready: farm.Farmer.Phase != Phase.Night);

    /// <summary>It has no luck.</summary>
    public PeekResult Peek()
    {
        int[] points = farm.Farmer.Experience;
        return new(0, new(points[0], points[1], points[2], points[3], points[4]));
    }

    public GameMap ReadMap(string location) => farm.Maps[location] with { Minecart = Minecarts.On(location) };

    public Tile? ReadTile(string location, Point at) => farm.Tiles[location].GetValueOrDefault(at);

    public Dictionary<Point, Tile> ReadTiles(string location)
    {
        trouble.MayThrow("read");
        return new(farm.Tiles[location]);
    }

    public Dictionary<string, Villager> ReadVillagers(string location) => new(farm.Villagers.Where(entry => entry.Value.Location == location));

    public IReadOnlyList<Item> ReadBin() => farm.Bin.ToArray();

    public Dictionary<string, Monster> ReadMonsters(string location) => farm.Mine.On(location);

    public Point? OpenFloor(int floor) => floor <= FakeData.Floors ? FakeData.Landing : null;

    public void OpenShop(string shop) => farm.Farmer.Open = farm.Shops.Open(shop);

    public IShadow CreateShadow(string name) => new FakeShadow(name, farm, trouble);

    public void Say(string? speaker, string text) => Log($"Chat, from {speaker ?? Party.Farmer}: {text}");

    public void Log(string message) => Console.WriteLine(message);

    /// <summary>Takes only the date and the money: enough to show which file was loaded.</summary>
    private bool Load(string save)
    {
        try
        {
            XElement? root = XDocument.Load(Path.Combine(SavesFolder, save, save)).Element("SaveGame");
            if ((int?)root?.Element("player")?.Element("money") is not { } money) return false;
            var season = Enum.Parse<Season>((string?)root?.Element("currentSeason") ?? "", ignoreCase: true);
            farm.DaysPlayed = new DateEdit(season, (int?)root?.Element("dayOfMonth") ?? 1, (int?)root?.Element("year") ?? 1).DaysPlayed;
            farm.Farmer.Money = money;
            return true;
        }
        catch (Exception error) when (error is XmlException or FormatException or ArgumentException)
        {
            Log($"Could not load {save}: {error.Message}");
            return false;
        }
    }
}
