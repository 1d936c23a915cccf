using StardewModdingAPI;
using StardewValley.Menus;

namespace StardewBench.Adapter;

internal sealed class RealGame : IGame
{
    private const string IntroEvent = "60367";
    private const string Meadowlands = "MeadowlandsFarm";

    private readonly IMonitor monitor;
    private readonly MapReader maps = new();
    private readonly bool byOwner;
    private bool loadingSave;

    public RealGame(IMonitor monitor, Letters letters, bool byOwner) =>
        (this.monitor, this.byOwner, Editor, Party) = (monitor, byOwner, new RealEditor(letters, byOwner), new(this));

    /// <summary>The stretch of a night that the game marks. A collapse begins earlier.</summary>
    public static bool IsNight =>
        Game1.newDay || Game1.showingEndOfNightStuff || Game1.farmEvent is not null || Game1.activeClickableMenu is SaveGameMenu or ShippingMenu;

    public string Backend => "game";

    public string SavesFolder => Program.GetSavesFolder();

    public IPlayer Farmer { get; } = new RealFarmer();

    public Party Party { get; }

    public string? LoadedSave => Constants.CurrentSavePath;

    /// <summary>The game numbers its first seven farms as the protocol does, and keeps the eighth with those of mods.</summary>
    public FarmType? FarmType =>
        Game1.whichFarm < Farm.mod_layout ? (FarmType)Game1.whichFarm
        : Game1.whichModFarm?.Id == Meadowlands ? Core.FarmType.Meadowlands
        : null;

    public IEditor Editor { get; }

    public IRanch Ranch { get; } = new RealRanch();

    public ICarpenter Carpenter { get; } = new RealCarpenter();

    public ICommunity Community { get; } = new RealCommunity();

    public IGrounds Grounds { get; } = new RealGrounds();

    public IEnumerable<string> MapNames => Places.All().Select(location => location.MapName()).Distinct();

    public Stage Stage =>
        Game1.exitToTitle || loadingSave ? Stage.Between
        : Game1.gameMode == Game1.titleScreenGameMode && Game1.activeClickableMenu is TitleMenu ? Stage.Title
        : Game1.gameMode == Game1.playingGameMode && Context.IsWorldReady ? Stage.Playing
        : Stage.Between;

    public void Tick()
    {
        if (byOwner) return;
        // A save stores this option, so a load can switch it back on.
        if (Game1.game1 is not null && Game1.options is { } options) options.pauseWhenOutOfFocus = false;
        if (Stage == Stage.Playing) RealRanch.MakeWay(Game1.player);
        Loop.Tick();
        if (!loadingSave || Game1.currentLoader is not null) return;
        // SMAPI runs the whole loader in one tick. If it failed, the game would sit on its loading screen for good.
        loadingSave = false;
        if (Game1.gameMode == Game1.playingGameMode) return;
        // A loader that threw never cleared this.
        SaveGame.IsProcessing = false;
        Game1.ExitToTitle();
    }

    public void ExitToTitle() => Game1.ExitToTitle();

    public void HoldCutscenes() => Cutscenes.Hold();

    public void Start(string? save, long seed, FarmType type)
    {
        maps.Forget();
        Mornings.Forecast.Clear();
        Mornings.Seed = seed;
        Game1.random = new Random(Mornings.SeedOf("start"));
        // The way to the title forgets a warp that was under way but not this, which would hold the next farmer for good.
        Names.Warping.Set(null, false);
        if (save is null) StartNewFarm(type);
        else
        {
            Game1.startingGameSeed = null;
            SaveGame.Load(save);
            // SMAPI does not count a save as loaded while the title menu is open.
            Game1.exitActiveMenu();
            loadingSave = true;
        }
    }

    public void BeginEpisode()
    {
        Controls.UseDefaults();
        Mornings.Reseed();
        Villagers.BringWillyHome();
        Game1.gameTimeInterval = 0;
    }

    public World ReadWorld() => new(
        Ready: Context.IsWorldReady && Farmer.Phase != Phase.Night,
        Day: Game1.dayOfMonth,
        Season: Enum.Parse<Core.Season>(Game1.season.ToString()),
        Year: Game1.year,
        DaysPlayed: WorldDate.Now().TotalDays + 1,
        Time: Game1.timeOfDay,
        Weather: Mornings.ReadWeather(),
        Tomorrow: Mornings.ReadForecast());

    public PeekResult Peek()
    {
        var points = Game1.player.experiencePoints;
        return new(Game1.player.DailyLuck, new(
            Farming: points[StardewValley.Farmer.farmingSkill],
            Mining: points[StardewValley.Farmer.miningSkill],
            Foraging: points[StardewValley.Farmer.foragingSkill],
            Fishing: points[StardewValley.Farmer.fishingSkill],
            Combat: points[StardewValley.Farmer.combatSkill]));
    }

    public GameMap ReadMap(string location) => maps.Read(Places.Named(location));

    public Tile? ReadTile(string location, Point at) => TileReader.Read(Places.Named(location), at);

    public Dictionary<Point, Tile> ReadTiles(string location) => TileReader.ReadAll(Places.Named(location));

    public Dictionary<string, Villager> ReadVillagers(string location) => Villagers.Read(Places.Named(location));

    public IReadOnlyList<Core.Item> ReadBin() => Bags.Describe(Game1.getFarm().getShippingBin(Game1.player));

    public Dictionary<string, Monster> ReadMonsters(string location) => Caves.ReadMonsters(Places.Named(location));

    public Point? OpenFloor(int floor) => Caves.Open(floor);

    public void OpenShop(string shop) => Utility.TryOpenShopMenu(shop, ownerName: null);

    public IShadow CreateShadow(string name)
    {
        Company.Install(Party);
        return new RealShadow(name);
    }

    /// <summary>Not as typed text, in which a slash would start a command.</summary>
    public void Say(string? speaker, string text) =>
        Game1.chatBox.addMessage(speaker is null ? text : $"{speaker}: {text}", Microsoft.Xna.Framework.Color.Gold);

    public void Log(string message) => monitor.Log(message, LogLevel.Warn);

    /// <summary>A farm with the intro skipped. The game starts on day 0, and sleeps into day 1.</summary>
    private static void StartNewFarm(FarmType type)
    {
        Game1.player.Name = "Bench";
        Game1.player.displayName = Game1.player.Name;
        Game1.player.farmName.Value = "Bench";
        Game1.player.favoriteThing.Value = "Evidence";
        Game1.player.isCustomized.Value = true;
        Game1.player.ConvertClothingOverrideToClothesItems();
        Game1.whichFarm = type == Core.FarmType.Meadowlands ? Farm.mod_layout : (int)type;
        Game1.whichModFarm = type == Core.FarmType.Meadowlands ? DataLoader.AdditionalFarms(Game1.content).First(farm => farm.Id == Meadowlands) : null;
        // The Wilderness farm would switch these on, and the simulator has none.
        Game1.spawnMonstersAtNight = false;
        // Nine digits, like a player's own.
        Game1.startingGameSeed = (uint)Mornings.SeedOf("farm") % 1_000_000_000;
        Game1.game1.loadForNewGame();

        Game1.saveOnNewDay = true;
        Game1.player.eventsSeen.Add(IntroEvent);
        Game1.player.currentLocation = Utility.getHomeOfFarmer(Game1.player);
        Game1.player.Position = new Vector2(9, 9) * Game1.tileSize;
        Game1.player.isInBed.Value = true;
        Game1.NewDay(0);
        Game1.exitActiveMenu();
        Game1.setGameMode(Game1.playingGameMode);
    }
}
