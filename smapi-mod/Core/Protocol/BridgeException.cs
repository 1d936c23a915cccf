namespace StardewBench.Core;

/// <summary>Fails the current request with a code of the protocol's.</summary>
public sealed class BridgeException : Exception
{
    public BridgeException(ErrorCode code, string message) : base(message) => Code = code;

    public ErrorCode Code { get; }
}
