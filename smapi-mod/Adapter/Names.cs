namespace StardewBench.Adapter;

/// <summary>A field, or a method if it has parameters listed. Types in the signature go by their short names.</summary>
internal sealed record Member(string Assembly, string Type, string Name, string Returns, string[]? Parameters = null);

/// <summary>
/// Every member that the mod patches or reaches by reflection, where the compiler cannot check it.
/// NameCheck compiles this same file and holds it against the game's metadata, so it names no game type.
/// </summary>
internal static class Names
{
    private const string Game = "Stardew Valley";
    private const string Smapi = "StardewModdingAPI";
    private const string MonoGame = "MonoGame.Framework";
    private const string Input = "StardewModdingAPI.Framework.Input.SInputState";

    public static readonly Member Update = Method(Smapi, "StardewModdingAPI.Framework.SGameRunner", "Update", "Void", "GameTime");
    public static readonly Member Keyboard = Method(Smapi, Input, "GetKeyboardState", "KeyboardState");
    public static readonly Member Mouse = Method(Smapi, Input, "GetMouseState", "MouseState");
    public static readonly Member GamePad = Method(Smapi, Input, "GetGamePadState", "GamePadState");
    public static readonly Member PlatformActive = Method(MonoGame, "Microsoft.Xna.Framework.GamePlatform", "get_IsActive", "Boolean");
    public static readonly Member WindowActive = Method(Game, "StardewValley.Game1", "get_IsActiveNoOverlay", "Boolean");
    public static readonly Member RightClick = Method(Game, "StardewValley.Game1", "didPlayerJustRightClick", "Boolean", "Boolean");
    public static readonly Member MorningWeather = Method(Game, "StardewValley.Game1", "UpdateWeatherForNewDay", "Void");
    public static readonly Member TouchAction = Method(Game, "StardewValley.GameLocation", "performTouchAction", "Void", "String[]", "Vector2");
    public static readonly Member CheckForEvents = Method(Game, "StardewValley.GameLocation", "checkForEvents", "Void");
    public static readonly Member Warp = Method(Game, "StardewValley.Game1", "warpFarmer", "Void", "LocationRequest", "Int32", "Int32", "Int32");
    public static readonly Member DataFolder = Method(Game, "StardewValley.Program", "GetAppDataFolder", "String", "String", "Boolean");
    public static readonly Member SavePreferences = Method(Game, "StardewValley.StartupPreferences", "_savePreferences", "Void");
    public static readonly Member SaveOptions = Method(Game, "StardewValley.Options", "SaveDefaultOptions", "Void");
    public static readonly Member SaveMenuUpdate = Method(Game, "StardewValley.Menus.SaveGameMenu", "update", "Void", "GameTime");
    public static readonly Member ShippingOk = Method(Game, "StardewValley.Menus.ShippingMenu", "okClicked", "Void");
    public static readonly Member Purchase = Method(Game, "StardewValley.Menus.ShopMenu", "tryToPurchaseItem", "Boolean", "ISalable", "ISalable", "Int32", "Int32", "Int32");
    public static readonly Member FindPlayer = Method(Game, "StardewValley.Monsters.Monster", "findPlayer", "Farmer");
    public static readonly Member NoticePlayer = Method(Game, "StardewValley.NPC", "withinPlayerThreshold", "Boolean", "Int32");
    public static readonly Member ClearMines = Method(Game, "StardewValley.Locations.MineShaft", "clearInactiveMines", "Void", "Boolean");
    public static readonly Member ScrollTile = Method(Game, "StardewValley.Locations.CommunityCenter", "getNotePosition", "Point", "Int32");
    public static readonly Member Player = new(Game, "StardewValley.Game1", "_player", "Farmer");
    public static readonly Member Warping = new(Game, "StardewValley.Game1", "_isWarping", "Boolean");
    public static readonly Member PlaneFade = new(Game, "StardewValley.Events.QiPlaneEvent", "finalFadeTimer", "Single");
    public static readonly Member ShippingIntro = new(Game, "StardewValley.Menus.ShippingMenu", "introTimer", "Int32");
    public static readonly Member ShippingOutro = new(Game, "StardewValley.Menus.ShippingMenu", "outro", "Boolean");
    public static readonly Member Professions = new(Game, "StardewValley.Menus.LevelUpMenu", "professionsToChoose", "List<Int32>");
    public static readonly Member ItemStowed = new(Game, "StardewValley.Farmer", "_itemStowed", "Boolean");
    public static readonly Member TvChannel = new(Game, "StardewValley.Objects.TV", "currentChannel", "Int32");

    private static Member Method(string assembly, string type, string name, string returns, params string[] parameters) =>
        new(assembly, type, name, returns, parameters);
}
