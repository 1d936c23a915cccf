namespace StardewBench.TestHost;

/// <summary>The fake world's calendar, maps, tiles, bin and villagers, and its other parts.</summary>
internal sealed class FakeFarm
{
    private const int TicksPerTenMinutes = 420;

    private int ticks;

    /// <param name="events">Null while they are held back.</param>
    public FakeFarm(Trouble trouble, FakeEvents? events = null)
    {
        Tiles = Maps.Keys.ToDictionary(name => name, _ => new Dictionary<Point, Tile>());
        (Furnaces, Shops, Carpenter, Ranch) = (new(this), new(this), new(this), new(this));
        (Community, Journal, Grounds) = (new(this), new(this), new(this));
        Farmer = new(this, trouble) { Events = events };
        Tiles["FarmHouse"][new(3, 7)] = FakeData.Pickup("Parsnip Seeds");
        Tiles[Mines.Entrance][new(23, 9)] = FakeData.Ladder;
    }

    public FakeMachines Furnaces { get; }

    public FakeFarmer Farmer { get; }

    public FakeShops Shops { get; }

    public FakeCarpenter Carpenter { get; }

    public FakeRanch Ranch { get; }

    public FakeCommunity Community { get; }

    public FakeJournal Journal { get; }

    public FakeGrounds Grounds { get; }

    public Dictionary<string, GameMap> Maps { get; } = new(FakeData.Maps.Concat(FakeTown.Maps));

    public FakeMine Mine { get; } = new();

    public Dictionary<string, Dictionary<Point, Tile>> Tiles { get; }

    public Dictionary<string, Villager> Villagers { get; } =
        FakeData.Posts.ToDictionary(post => post.Key, post => new Villager("SeedShop", post.Value.X, post.Value.Y, 0, false, 0, 0));

    public List<Item> Bin { get; } = new();

    public Queue<Weather> Forecast { get; set; } = new();

    public int DaysPlayed { get; set; } = 1;

    public int Time { get; private set; } = 600;

    public Weather Weather { get; private set; }

    public Season Season => (Season)((DaysPlayed - 1) / 28 % 4);

    public World Read(bool ready) => new(ready, (DaysPlayed - 1) % 28 + 1, Season, (DaysPlayed - 1) / 112 + 1, DaysPlayed, Time, Weather, Forecast.TryPeek(out Weather next) ? next : Weather.Sun);

    public Soil FreshSoil(string location) => Maps[location].Outdoors && Weather is Weather.Rain or Weather.Storm ? Soil.Wet : Soil.Dry;

    public string? VillagerAt(string location, Point at) =>
        Villagers.FirstOrDefault(entry => (entry.Value.Location, entry.Value.X, entry.Value.Y) == (location, at.X, at.Y)).Key;

    public void SetDate(int daysPlayed)
    {
        DaysPlayed = daysPlayed;
        Furnaces.Pass(0);
    }

    public void SetTime(int time, int minutesPassed = 0)
    {
        (Time, ticks) = (time, 0);
        Furnaces.Pass(minutesPassed);
    }

    public void SetWeather(Weather weather)
    {
        Weather = weather;
        if (FreshSoil("Farm") == Soil.Wet) ChangeSoil(tile => tile with { Soil = Soil.Wet });
    }

    public void TickClock()
    {
        Ranch.Tick();
        if (++ticks == TicksPerTenMinutes) SetTime(Time + (Time % 100 == 50 ? 50 : 10), 10);
    }

    public void NextDay()
    {
        DaysPlayed++;
        SetTime(600, Machines.MinutesUntilMorning(Time));
        ChangeSoil(tile => tile with { Soil = Soil.Dry, Crop = Grow(tile) });
        Ranch.NextDay();
        Carpenter.FinishWork();
        Journal.NextDay();
        SetWeather(Forecast.TryDequeue(out Weather next) ? next : Weather.Sun);
        Dictionary<Point, Tile> tiles = Tiles["Farm"];
        foreach ((Point at, Tile tile) in tiles.Where(entry => entry.Value.Soil is not null).ToList())
        {
            bool sprinkled = Enum.GetValues<Direction>().Any(side => tiles.GetValueOrDefault(at.Step(side))?.Thing?.Name == "Sprinkler");
            if (sprinkled) tiles[at] = tile with { Soil = Soil.Wet };
        }
        foreach ((string name, Point post) in FakeData.Posts)
        {
            Villagers[name] = Villagers[name] with { Location = "SeedShop", X = post.X, Y = post.Y, TalkedToday = false, GiftsToday = 0 };
        }
    }

    private Crop? Grow(Tile tile)
    {
        if (tile.Crop is not { Dead: false } crop) return tile.Crop;
        CropKind kind = FakeData.KindOf(crop);
        if (kind.Season != Season) return FakeData.Withered(crop);
        return tile.Soil == Soil.Wet ? FakeData.Growing(kind, Math.Max(0, crop.DaysLeft - 1)) : crop;
    }

    private void ChangeSoil(Func<Tile, Tile> change)
    {
        Dictionary<Point, Tile> tiles = Tiles["Farm"];
        foreach ((Point at, Tile tile) in tiles.Where(entry => entry.Value.Soil is not null).ToList()) tiles[at] = change(tile);
    }
}
