namespace StardewBench.Core;

// The operations of harness/contract/protocol/messages.ts.

internal sealed record HelloArgs(int Version);

internal sealed record Capabilities(IEnumerable<string> Actions, IEnumerable<string> Edits);

internal sealed record HelloResult(int Version, string Backend, Capabilities Capabilities);

internal sealed record ResetArgs(string? Save, [Within(0)] long Seed, IReadOnlyList<Edit> Edits);

internal sealed record EditArgs(IReadOnlyList<Edit> Edits);

internal sealed record ReadArgs(bool Full);

public sealed record PeekResult(double Luck, Levels Experience);

internal sealed record CancelArgs(string Player);

internal sealed record LiveArgs(bool Live);

internal sealed record AttachResult(string Save);

internal sealed record AdvanceArgs([Within(1)] long Ticks);

internal sealed record AdvanceResult(long Ticks, IReadOnlyList<CommandResult> Ended);

internal sealed record Nothing;

public enum ErrorCode { VersionMismatch, BadRequest, NoWorld, Busy, BadEdit, BadSave, Unsupported, Internal }

/// <summary>Fails the current request with a code of the protocol's.</summary>
public sealed class BridgeException : Exception
{
    public BridgeException(ErrorCode code, string message) : base(message) => Code = code;

    public ErrorCode Code { get; }
}
