define void @_pocl_kernel_gram_workgroup(ptr nocapture readonly %0, ptr nocapture readnone %1, i64 %2, i64 %3, i64 %4) local_unnamed_addr #3 {
  %.conv6.pocl_context.i.i = alloca [1 x [16 x [4 x i32]]], align 64
  %.total0.0142.ex_phi.pocl_context.i.i = alloca [1 x [16 x [4 x <16 x float>]]], align 64
  %.total1.0141.ex_phi.pocl_context.i.i = alloca [1 x [16 x [4 x <16 x float>]]], align 64
  %.top.0140.ex_phi.pocl_context.i.i = alloca [1 x [16 x [4 x i32]]], align 64
  %.total3.0139.ex_phi.pocl_context.i.i = alloca [1 x [16 x [4 x <16 x float>]]], align 64
  %.total2.0138.ex_phi.pocl_context.i.i = alloca [1 x [16 x [4 x <16 x float>]]], align 64
  %.indvars.iv151.ex_phi.pocl_context.i.i = alloca [1 x [16 x [4 x i64]]], align 64
  %.sum3.0135.ex_phi.pocl_context.i.i = alloca [1 x [16 x [4 x <16 x float>]]], align 64
  %.sum2.0134.ex_phi.pocl_context.i.i = alloca [1 x [16 x [4 x <16 x float>]]], align 64
  %.sum1.0133.ex_phi.pocl_context.i.i = alloca [1 x [16 x [4 x <16 x float>]]], align 64
  %.sum0.0132.ex_phi.pocl_context.i.i = alloca [1 x [16 x [4 x <16 x float>]]], align 64
  %.add.ptr39156.pocl_context.i.i = alloca [1 x [16 x [4 x ptr]]], align 64
  %.add.ptr157.pocl_context.i.i = alloca [1 x [16 x [4 x ptr]]], align 64
  %.8.pocl_context.i.i = alloca [1 x [16 x [4 x i64]]], align 64
  %.cmp9130.pocl_context.i.i = alloca [1 x [16 x [4 x i1]]], align 64
  %.7.pocl_context.i.i = alloca [1 x [16 x [4 x <16 x float>]]], align 64
  %.6.pocl_context.i.i = alloca [1 x [16 x [4 x <16 x float>]]], align 64
  %.5.pocl_context.i.i = alloca [1 x [16 x [4 x <16 x float>]]], align 64
  %.4.pocl_context.i.i = alloca [1 x [16 x [4 x <16 x float>]]], align 64
  %.3.pocl_context.i.i = alloca [1 x [16 x [4 x <16 x float>]]], align 64
  %.2.pocl_context.i.i = alloca [1 x [16 x [4 x <16 x float>]]], align 64
  %.1.pocl_context.i.i = alloca [1 x [16 x [4 x <16 x float>]]], align 64
  %.0.pocl_context.i.i = alloca [1 x [16 x [4 x <16 x float>]]], align 64
  %.add66.pocl_context.i.i = alloca [1 x [16 x [4 x <16 x float>]]], align 64
  %.add65.pocl_context.i.i = alloca [1 x [16 x [4 x <16 x float>]]], align 64
  %.add64.pocl_context.i.i = alloca [1 x [16 x [4 x <16 x float>]]], align 64
  %.add63.pocl_context.i.i = alloca [1 x [16 x [4 x <16 x float>]]], align 64
  %6 = load ptr, ptr %0, align 8
  %7 = load ptr, ptr %6, align 8
  %8 = getelementptr ptr, ptr %0, i64 1
  %9 = load ptr, ptr %8, align 8
  %10 = load ptr, ptr %9, align 8
  %11 = getelementptr ptr, ptr %0, i64 2
  %12 = load ptr, ptr %11, align 8
  %13 = load ptr, ptr %12, align 8
  %14 = getelementptr ptr, ptr %0, i64 3
  %15 = load ptr, ptr %14, align 8
  %16 = load i32, ptr %15, align 4
  %17 = getelementptr ptr, ptr %0, i64 4
  %18 = load ptr, ptr %17, align 8
  %19 = load i32, ptr %18, align 4
  %20 = getelementptr ptr, ptr %0, i64 5
  %21 = load ptr, ptr %20, align 8
  %22 = load ptr, ptr %21, align 8
  %23 = getelementptr ptr, ptr %0, i64 6
  %24 = load ptr, ptr %23, align 8
  %25 = load ptr, ptr %24, align 8
  call void @llvm.lifetime.start.p0(i64 256, ptr nonnull %.conv6.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %.total0.0142.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %.total1.0141.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 256, ptr nonnull %.top.0140.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %.total3.0139.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %.total2.0138.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 512, ptr nonnull %.indvars.iv151.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %.sum3.0135.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %.sum2.0134.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %.sum1.0133.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %.sum0.0132.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 512, ptr nonnull %.add.ptr39156.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 512, ptr nonnull %.add.ptr157.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 512, ptr nonnull %.8.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 64, ptr nonnull %.cmp9130.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %.7.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %.6.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %.5.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %.4.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %.3.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %.2.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %.1.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %.0.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %.add66.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %.add65.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %.add64.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %.add63.pocl_context.i.i)
  %mul.i.i = shl i64 %2, 1
  %arrayidx.i.i = getelementptr inbounds i32, ptr %10, i64 %mul.i.i
  %.pocl_temp.3.i.i = load i32, ptr %arrayidx.i.i, align 4, !tbaa !35, !llvm.access.group !39
  %add.i.i = or i64 %mul.i.i, 1
  %arrayidx3.i.i = getelementptr inbounds i32, ptr %10, i64 %add.i.i
  %.pocl_temp.4.i.i = load i32, ptr %arrayidx3.i.i, align 4, !tbaa !35, !llvm.access.group !39
  store i32 0, ptr %.conv6.pocl_context.i.i, align 64, !llvm.access.group !39
  %div129.i.i = lshr i32 %19, 4
  %cmp137.not.i.i = icmp eq i32 %16, 0
  br i1 %cmp137.not.i.i, label %entry.for.cond.cleanup_crit_edge.i.i, label %vector.body

vector.body:                                      ; preds = %5
  %26 = getelementptr inbounds [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 0, i64 1
  store <2 x i32> zeroinitializer, ptr %26, align 4
  %27 = getelementptr inbounds [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 0, i64 3
  store i32 0, ptr %27, align 4
  %28 = getelementptr inbounds [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 1, i64 0
  store <4 x i32> <i32 1, i32 1, i32 1, i32 1>, ptr %28, align 16
  %29 = getelementptr inbounds [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 2, i64 0
  store <4 x i32> <i32 2, i32 2, i32 2, i32 2>, ptr %29, align 32
  %30 = getelementptr inbounds [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 3, i64 0
  store <4 x i32> <i32 3, i32 3, i32 3, i32 3>, ptr %30, align 16
  %31 = getelementptr inbounds [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 4, i64 0
  store <4 x i32> <i32 4, i32 4, i32 4, i32 4>, ptr %31, align 64
  %32 = getelementptr inbounds [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 5, i64 0
  store <4 x i32> <i32 5, i32 5, i32 5, i32 5>, ptr %32, align 16
  %33 = getelementptr inbounds [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 6, i64 0
  store <4 x i32> <i32 6, i32 6, i32 6, i32 6>, ptr %33, align 32
  %34 = getelementptr inbounds [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 7, i64 0
  store <4 x i32> <i32 7, i32 7, i32 7, i32 7>, ptr %34, align 16
  %35 = getelementptr inbounds [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 8, i64 0
  store <4 x i32> <i32 8, i32 8, i32 8, i32 8>, ptr %35, align 64
  %36 = getelementptr inbounds [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 9, i64 0
  store <4 x i32> <i32 9, i32 9, i32 9, i32 9>, ptr %36, align 16
  %37 = getelementptr inbounds [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 10, i64 0
  store <4 x i32> <i32 10, i32 10, i32 10, i32 10>, ptr %37, align 32
  %38 = getelementptr inbounds [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 11, i64 0
  store <4 x i32> <i32 11, i32 11, i32 11, i32 11>, ptr %38, align 16
  %39 = getelementptr inbounds [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 12, i64 0
  store <4 x i32> <i32 12, i32 12, i32 12, i32 12>, ptr %39, align 64
  %40 = getelementptr inbounds [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 13, i64 0
  store <4 x i32> <i32 13, i32 13, i32 13, i32 13>, ptr %40, align 16
  %41 = getelementptr inbounds [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 14, i64 0
  store <4 x i32> <i32 14, i32 14, i32 14, i32 14>, ptr %41, align 32
  %42 = getelementptr inbounds [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 15, i64 0
  store <4 x i32> <i32 15, i32 15, i32 15, i32 15>, ptr %42, align 16
  %43 = insertelement <2 x ptr> poison, ptr %7, i64 0
  %44 = shufflevector <2 x ptr> %43, <2 x ptr> poison, <2 x i32> zeroinitializer
  %45 = getelementptr <16 x float>, <2 x ptr> %44, <2 x i64> <i64 1, i64 2>
  %add.ptr157.i.i.3 = getelementptr inbounds <16 x float>, ptr %7, i64 3
  br label %pregion_for_entry.pregion_for_init71.i.i

entry.for.cond.cleanup_crit_edge.i.i:             ; preds = %5
  %.pre.i.i = shl i32 %.pocl_temp.4.i.i, 2
  %mul70.i.i = shl i32 %div129.i.i, 6
  %mul73.i.i = mul i32 %mul70.i.i, %.pocl_temp.3.i.i
  %add76.i.i = add i32 %mul73.i.i, %.pre.i.i
  %idx.ext77.i.i = zext i32 %add76.i.i to i64
  %add.ptr78.i.i = getelementptr inbounds <16 x float>, ptr %13, i64 %idx.ext77.i.i
  store <16 x float> zeroinitializer, ptr %add.ptr78.i.i, align 64, !tbaa !44, !llvm.access.group !45
  %idxprom80.i.i = zext i32 %div129.i.i to i64
  %arrayidx81.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr78.i.i, i64 %idxprom80.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx81.i.i, align 64, !tbaa !44, !llvm.access.group !45
  %mul82.i.i = shl nuw nsw i32 %div129.i.i, 1
  %idxprom83.i.i = zext i32 %mul82.i.i to i64
  %arrayidx84.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr78.i.i, i64 %idxprom83.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx84.i.i, align 64, !tbaa !44, !llvm.access.group !45
  %mul85.i.i = mul nuw nsw i32 %div129.i.i, 3
  %idxprom86.i.i = zext i32 %mul85.i.i to i64
  %arrayidx87.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr78.i.i, i64 %idxprom86.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx87.i.i, align 64, !tbaa !44, !llvm.access.group !45
  %.pocl_temp.3.peeled_wi.pocl_1.i.i.peel = load i32, ptr %arrayidx.i.i, align 4, !tbaa !35, !llvm.access.group !46
  %.pocl_temp.4.peeled_wi.pocl_1.i.i.peel = load i32, ptr %arrayidx3.i.i, align 4, !tbaa !35, !llvm.access.group !46
  %46 = getelementptr inbounds [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 0, i64 1
  store i32 0, ptr %46, align 4, !llvm.access.group !46
  %.pre.peeled_wi.i.i.peel = shl i32 %.pocl_temp.4.peeled_wi.pocl_1.i.i.peel, 2
  %mul70.peeled_wi.i.i.peel = shl i32 %.pocl_temp.3.peeled_wi.pocl_1.i.i.peel, 6
  %mul73.peeled_wi.i.i.peel = mul i32 %mul70.peeled_wi.i.i.peel, %div129.i.i
  %add75.peeled_wi.i.i.peel = or i32 %.pre.peeled_wi.i.i.peel, 1
  %add76.peeled_wi.i.i.peel = add i32 %add75.peeled_wi.i.i.peel, %mul73.peeled_wi.i.i.peel
  %idx.ext77.peeled_wi.i.i.peel = zext i32 %add76.peeled_wi.i.i.peel to i64
  %add.ptr78.peeled_wi.i.i.peel = getelementptr inbounds <16 x float>, ptr %13, i64 %idx.ext77.peeled_wi.i.i.peel
  store <16 x float> zeroinitializer, ptr %add.ptr78.peeled_wi.i.i.peel, align 64, !tbaa !44
  %arrayidx81.peeled_wi.i.i.peel = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i.peel, i64 %idxprom80.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx81.peeled_wi.i.i.peel, align 64, !tbaa !44
  %arrayidx84.peeled_wi.i.i.peel = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i.peel, i64 %idxprom83.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx84.peeled_wi.i.i.peel, align 64, !tbaa !44
  %arrayidx87.peeled_wi.i.i.peel = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i.peel, i64 %idxprom86.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx87.peeled_wi.i.i.peel, align 64, !tbaa !44
  %.pocl_temp.3.peeled_wi.pocl_1.i.i.1.peel = load i32, ptr %arrayidx.i.i, align 4, !tbaa !35, !llvm.access.group !46
  %.pocl_temp.4.peeled_wi.pocl_1.i.i.1.peel = load i32, ptr %arrayidx3.i.i, align 4, !tbaa !35, !llvm.access.group !46
  %47 = getelementptr inbounds [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 0, i64 2
  store i32 0, ptr %47, align 8, !llvm.access.group !46
  %.pre.peeled_wi.i.i.1.peel = shl i32 %.pocl_temp.4.peeled_wi.pocl_1.i.i.1.peel, 2
  %mul70.peeled_wi.i.i.1.peel = shl i32 %.pocl_temp.3.peeled_wi.pocl_1.i.i.1.peel, 6
  %mul73.peeled_wi.i.i.1.peel = mul i32 %mul70.peeled_wi.i.i.1.peel, %div129.i.i
  %add75.peeled_wi.i.i.1.peel = or i32 %.pre.peeled_wi.i.i.1.peel, 2
  %add76.peeled_wi.i.i.1.peel = add i32 %add75.peeled_wi.i.i.1.peel, %mul73.peeled_wi.i.i.1.peel
  %idx.ext77.peeled_wi.i.i.1.peel = zext i32 %add76.peeled_wi.i.i.1.peel to i64
  %add.ptr78.peeled_wi.i.i.1.peel = getelementptr inbounds <16 x float>, ptr %13, i64 %idx.ext77.peeled_wi.i.i.1.peel
  store <16 x float> zeroinitializer, ptr %add.ptr78.peeled_wi.i.i.1.peel, align 64, !tbaa !44
  %arrayidx81.peeled_wi.i.i.1.peel = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i.1.peel, i64 %idxprom80.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx81.peeled_wi.i.i.1.peel, align 64, !tbaa !44
  %arrayidx84.peeled_wi.i.i.1.peel = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i.1.peel, i64 %idxprom83.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx84.peeled_wi.i.i.1.peel, align 64, !tbaa !44
  %arrayidx87.peeled_wi.i.i.1.peel = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i.1.peel, i64 %idxprom86.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx87.peeled_wi.i.i.1.peel, align 64, !tbaa !44
  %.pocl_temp.3.peeled_wi.pocl_1.i.i.2.peel = load i32, ptr %arrayidx.i.i, align 4, !tbaa !35, !llvm.access.group !46
  %.pocl_temp.4.peeled_wi.pocl_1.i.i.2.peel = load i32, ptr %arrayidx3.i.i, align 4, !tbaa !35, !llvm.access.group !46
  %48 = getelementptr inbounds [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 0, i64 3
  store i32 0, ptr %48, align 4, !llvm.access.group !46
  %.pre.peeled_wi.i.i.2.peel = shl i32 %.pocl_temp.4.peeled_wi.pocl_1.i.i.2.peel, 2
  %mul70.peeled_wi.i.i.2.peel = shl i32 %.pocl_temp.3.peeled_wi.pocl_1.i.i.2.peel, 6
  %mul73.peeled_wi.i.i.2.peel = mul i32 %mul70.peeled_wi.i.i.2.peel, %div129.i.i
  %add75.peeled_wi.i.i.2.peel = or i32 %.pre.peeled_wi.i.i.2.peel, 3
  %add76.peeled_wi.i.i.2.peel = add i32 %add75.peeled_wi.i.i.2.peel, %mul73.peeled_wi.i.i.2.peel
  %idx.ext77.peeled_wi.i.i.2.peel = zext i32 %add76.peeled_wi.i.i.2.peel to i64
  %add.ptr78.peeled_wi.i.i.2.peel = getelementptr inbounds <16 x float>, ptr %13, i64 %idx.ext77.peeled_wi.i.i.2.peel
  store <16 x float> zeroinitializer, ptr %add.ptr78.peeled_wi.i.i.2.peel, align 64, !tbaa !44
  %arrayidx81.peeled_wi.i.i.2.peel = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i.2.peel, i64 %idxprom80.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx81.peeled_wi.i.i.2.peel, align 64, !tbaa !44
  %arrayidx84.peeled_wi.i.i.2.peel = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i.2.peel, i64 %idxprom83.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx84.peeled_wi.i.i.2.peel, align 64, !tbaa !44
  %arrayidx87.peeled_wi.i.i.2.peel = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i.2.peel, i64 %idxprom86.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx87.peeled_wi.i.i.2.peel, align 64, !tbaa !44
  br label %pregion_for_entry.pregion_for_init87.i.i

pregion_for_entry.pregion_for_init71.i.i:         ; preds = %pregion_for_entry.pregion_for_init71.i.i, %vector.body
  %_local_id_y.i.1 = phi i64 [ %84, %pregion_for_entry.pregion_for_init71.i.i ], [ 0, %vector.body ]
  %mul40.i.i = shl i64 %_local_id_y.i.1, 2
  %add.ptr39156.i.i = getelementptr inbounds float, ptr %22, i64 %mul40.i.i
  %49 = getelementptr [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 0
  %50 = getelementptr [1 x [16 x [4 x i1]]], ptr %.cmp9130.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 0
  %51 = getelementptr [1 x [16 x [4 x i64]]], ptr %.8.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 0
  %52 = getelementptr [1 x [16 x [4 x ptr]]], ptr %.add.ptr157.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 0
  store ptr %7, ptr %52, align 32, !llvm.access.group !47
  %53 = getelementptr [1 x [16 x [4 x ptr]]], ptr %.add.ptr39156.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 0
  %54 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total0.0142.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 0
  store <16 x float> zeroinitializer, ptr %54, align 64, !llvm.access.group !47
  %55 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total1.0141.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 0
  store <16 x float> zeroinitializer, ptr %55, align 64, !llvm.access.group !47
  %56 = getelementptr [1 x [16 x [4 x i32]]], ptr %.top.0140.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 0
  %57 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total3.0139.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 0
  store <16 x float> zeroinitializer, ptr %57, align 64, !llvm.access.group !47
  %58 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total2.0138.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 0
  store <16 x float> zeroinitializer, ptr %58, align 64, !llvm.access.group !47
  %59 = getelementptr [1 x [16 x [4 x i1]]], ptr %.cmp9130.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 1
  %60 = getelementptr [1 x [16 x [4 x ptr]]], ptr %.add.ptr157.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 1
  %61 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total0.0142.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 1
  store <16 x float> zeroinitializer, ptr %61, align 64, !llvm.access.group !47
  %62 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total1.0141.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 1
  store <16 x float> zeroinitializer, ptr %62, align 64, !llvm.access.group !47
  %63 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total3.0139.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 1
  store <16 x float> zeroinitializer, ptr %63, align 64, !llvm.access.group !47
  %64 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total2.0138.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 1
  store <16 x float> zeroinitializer, ptr %64, align 64, !llvm.access.group !47
  %65 = getelementptr [1 x [16 x [4 x i1]]], ptr %.cmp9130.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 2
  store <2 x ptr> %45, ptr %60, align 8
  %66 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total0.0142.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 2
  store <16 x float> zeroinitializer, ptr %66, align 64, !llvm.access.group !47
  %67 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total1.0141.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 2
  store <16 x float> zeroinitializer, ptr %67, align 64, !llvm.access.group !47
  %68 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total3.0139.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 2
  store <16 x float> zeroinitializer, ptr %68, align 64, !llvm.access.group !47
  %69 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total2.0138.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 2
  store <16 x float> zeroinitializer, ptr %69, align 64, !llvm.access.group !47
  %70 = load <4 x i32>, ptr %49, align 16
  %71 = icmp ult <4 x i32> %70, <i32 32, i32 32, i32 32, i32 32>
  %72 = extractelement <4 x i1> %71, i64 0
  store i1 %72, ptr %50, align 4, !llvm.access.group !47
  %73 = extractelement <4 x i1> %71, i64 1
  store i1 %73, ptr %59, align 1, !llvm.access.group !47
  %74 = extractelement <4 x i1> %71, i64 2
  store i1 %74, ptr %65, align 2, !llvm.access.group !47
  %75 = getelementptr [1 x [16 x [4 x i1]]], ptr %.cmp9130.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 3
  %76 = extractelement <4 x i1> %71, i64 3
  store i1 %76, ptr %75, align 1, !llvm.access.group !47
  %77 = insertelement <4 x i64> poison, i64 %_local_id_y.i.1, i64 0
  %shuffle141 = shufflevector <4 x i64> %77, <4 x i64> poison, <4 x i32> zeroinitializer
  store <4 x i64> %shuffle141, ptr %51, align 32
  %78 = getelementptr [1 x [16 x [4 x ptr]]], ptr %.add.ptr157.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 3
  store ptr %add.ptr157.i.i.3, ptr %78, align 8, !llvm.access.group !47
  %79 = insertelement <4 x ptr> poison, ptr %add.ptr39156.i.i, i64 0
  %shuffle142 = shufflevector <4 x ptr> %79, <4 x ptr> poison, <4 x i32> zeroinitializer
  store <4 x ptr> %shuffle142, ptr %53, align 32
  %80 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total0.0142.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 3
  store <16 x float> zeroinitializer, ptr %80, align 64, !llvm.access.group !47
  %81 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total1.0141.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 3
  store <16 x float> zeroinitializer, ptr %81, align 64, !llvm.access.group !47
  store <4 x i32> zeroinitializer, ptr %56, align 16
  %82 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total3.0139.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 3
  store <16 x float> zeroinitializer, ptr %82, align 64, !llvm.access.group !47
  %83 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total2.0138.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 3
  store <16 x float> zeroinitializer, ptr %83, align 64, !llvm.access.group !47
  %84 = add nuw nsw i64 %_local_id_y.i.1, 1
  %exitcond16.not = icmp eq i64 %84, 16
  br i1 %exitcond16.not, label %pregion_for_init67.i.i.preheader, label %pregion_for_entry.pregion_for_init71.i.i, !llvm.loop !50

pregion_for_init67.i.i.preheader:                 ; preds = %pregion_for_entry.pregion_for_init71.i.i
  %mul17.i.i.le.le = shl i32 %.pocl_temp.3.i.i, 2
  %idxprom.i.i.le.le = zext i32 %mul17.i.i.le.le to i64
  %mul23.i.i.le.le = shl i32 %.pocl_temp.4.i.i, 2
  %idxprom24.i.i.le.le = zext i32 %mul23.i.i.le.le to i64
  br label %pregion_for_entry.pregion_for_init63.i.i

pregion_for_entry.pregion_for_init63.i.i:         ; preds = %pregion_for_entry.pregion_for_init63.i.i.backedge, %pregion_for_init67.i.i.preheader
  %_local_id_y.i.2 = phi i64 [ 0, %pregion_for_init67.i.i.preheader ], [ %_local_id_y.i.2.be, %pregion_for_entry.pregion_for_init63.i.i.backedge ]
  %85 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total0.0142.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 0
  %86 = load <16 x float>, ptr %85, align 64, !llvm.access.group !52
  %87 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.4.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 0
  store <16 x float> %86, ptr %87, align 64, !llvm.access.group !52
  %88 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total1.0141.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 0
  %89 = load <16 x float>, ptr %88, align 64, !llvm.access.group !52
  %90 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.5.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 0
  store <16 x float> %89, ptr %90, align 64, !llvm.access.group !52
  %91 = getelementptr [1 x [16 x [4 x i32]]], ptr %.top.0140.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 0
  %92 = load i32, ptr %91, align 16, !llvm.access.group !52
  %93 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total3.0139.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 0
  %94 = load <16 x float>, ptr %93, align 64, !llvm.access.group !52
  %95 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.6.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 0
  store <16 x float> %94, ptr %95, align 64, !llvm.access.group !52
  %96 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total2.0138.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 0
  %97 = load <16 x float>, ptr %96, align 64, !llvm.access.group !52
  %98 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.7.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 0
  store <16 x float> %97, ptr %98, align 64, !llvm.access.group !52
  %99 = getelementptr [1 x [16 x [4 x i1]]], ptr %.cmp9130.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 0
  %100 = load i1, ptr %99, align 4, !llvm.access.group !52
  br i1 %100, label %for.body12.preheader.i.i, label %for.cond.cleanup11.r_exit.i.i

for.body12.preheader.i.i:                         ; preds = %pregion_for_entry.pregion_for_init63.i.i
  %101 = getelementptr [1 x [16 x [4 x i64]]], ptr %.8.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 0
  %102 = load i64, ptr %101, align 32, !llvm.access.group !52
  %103 = getelementptr [1 x [16 x [4 x ptr]]], ptr %.add.ptr157.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 0
  %104 = load ptr, ptr %103, align 32, !llvm.access.group !52
  br label %for.body12.i.i

pregion_for_entry.pregion_for_init.i.i:           ; preds = %pregion_for_entry.pregion_for_init.i.i.preheader, %pregion_for_entry.pregion_for_init.i.i
  %_local_id_y.i.3 = phi i64 [ %167, %pregion_for_entry.pregion_for_init.i.i ], [ 0, %pregion_for_entry.pregion_for_init.i.i.preheader ]
  %105 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add65.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.3, i64 0
  %106 = load <16 x float>, ptr %105, align 64, !llvm.access.group !55
  %107 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add66.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.3, i64 0
  %108 = load <16 x float>, ptr %107, align 64, !llvm.access.group !55
  %109 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add64.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.3, i64 0
  %110 = load <16 x float>, ptr %109, align 64, !llvm.access.group !55
  %111 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add63.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.3, i64 0
  %112 = load <16 x float>, ptr %111, align 64, !llvm.access.group !55
  %113 = getelementptr [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.3, i64 0
  %114 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add65.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.3, i64 1
  %115 = load <16 x float>, ptr %114, align 64, !llvm.access.group !55
  %116 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add66.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.3, i64 1
  %117 = load <16 x float>, ptr %116, align 64, !llvm.access.group !55
  %118 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add64.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.3, i64 1
  %119 = load <16 x float>, ptr %118, align 64, !llvm.access.group !55
  %120 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add63.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.3, i64 1
  %121 = load <16 x float>, ptr %120, align 64, !llvm.access.group !55
  %122 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add65.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.3, i64 2
  %123 = load <16 x float>, ptr %122, align 64, !llvm.access.group !55
  %124 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add66.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.3, i64 2
  %125 = load <16 x float>, ptr %124, align 64, !llvm.access.group !55
  %126 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add64.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.3, i64 2
  %127 = load <16 x float>, ptr %126, align 64, !llvm.access.group !55
  %128 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add63.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.3, i64 2
  %129 = load <16 x float>, ptr %128, align 64, !llvm.access.group !55
  %130 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add65.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.3, i64 3
  %131 = load <16 x float>, ptr %130, align 64, !llvm.access.group !55
  %132 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add66.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.3, i64 3
  %133 = load <16 x float>, ptr %132, align 64, !llvm.access.group !55
  %134 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add64.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.3, i64 3
  %135 = load <16 x float>, ptr %134, align 64, !llvm.access.group !55
  %136 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add63.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.3, i64 3
  %137 = load <16 x float>, ptr %136, align 64, !llvm.access.group !55
  %138 = load <4 x i32>, ptr %113, align 16
  %139 = shl <4 x i32> %138, <i32 2, i32 2, i32 2, i32 2>
  %140 = add <4 x i32> %139, %shuffle
  %141 = mul <4 x i32> %140, %shuffle139
  %142 = add <4 x i32> %408, %141
  %143 = extractelement <4 x i32> %142, i64 0
  %144 = zext i32 %143 to i64
  %145 = getelementptr inbounds <16 x float>, ptr %13, i64 %144
  store <16 x float> %112, ptr %145, align 64, !tbaa !44, !llvm.access.group !55
  %146 = getelementptr inbounds <16 x float>, ptr %145, i64 %397
  store <16 x float> %110, ptr %146, align 64, !tbaa !44, !llvm.access.group !55
  %147 = getelementptr inbounds <16 x float>, ptr %145, i64 %399
  store <16 x float> %106, ptr %147, align 64, !tbaa !44, !llvm.access.group !55
  %148 = getelementptr inbounds <16 x float>, ptr %145, i64 %401
  store <16 x float> %108, ptr %148, align 64, !tbaa !44, !llvm.access.group !55
  %149 = extractelement <4 x i32> %142, i64 1
  %150 = zext i32 %149 to i64
  %151 = getelementptr inbounds <16 x float>, ptr %13, i64 %150
  store <16 x float> %121, ptr %151, align 64, !tbaa !44, !llvm.access.group !55
  %152 = getelementptr inbounds <16 x float>, ptr %151, i64 %397
  store <16 x float> %119, ptr %152, align 64, !tbaa !44, !llvm.access.group !55
  %153 = getelementptr inbounds <16 x float>, ptr %151, i64 %399
  store <16 x float> %115, ptr %153, align 64, !tbaa !44, !llvm.access.group !55
  %154 = getelementptr inbounds <16 x float>, ptr %151, i64 %401
  store <16 x float> %117, ptr %154, align 64, !tbaa !44, !llvm.access.group !55
  %155 = extractelement <4 x i32> %142, i64 2
  %156 = zext i32 %155 to i64
  %157 = getelementptr inbounds <16 x float>, ptr %13, i64 %156
  store <16 x float> %129, ptr %157, align 64, !tbaa !44, !llvm.access.group !55
  %158 = getelementptr inbounds <16 x float>, ptr %157, i64 %397
  store <16 x float> %127, ptr %158, align 64, !tbaa !44, !llvm.access.group !55
  %159 = getelementptr inbounds <16 x float>, ptr %157, i64 %399
  store <16 x float> %123, ptr %159, align 64, !tbaa !44, !llvm.access.group !55
  %160 = getelementptr inbounds <16 x float>, ptr %157, i64 %401
  store <16 x float> %125, ptr %160, align 64, !tbaa !44, !llvm.access.group !55
  %161 = extractelement <4 x i32> %142, i64 3
  %162 = zext i32 %161 to i64
  %163 = getelementptr inbounds <16 x float>, ptr %13, i64 %162
  store <16 x float> %137, ptr %163, align 64, !tbaa !44, !llvm.access.group !55
  %164 = getelementptr inbounds <16 x float>, ptr %163, i64 %397
  store <16 x float> %135, ptr %164, align 64, !tbaa !44, !llvm.access.group !55
  %165 = getelementptr inbounds <16 x float>, ptr %163, i64 %399
  store <16 x float> %131, ptr %165, align 64, !tbaa !44, !llvm.access.group !55
  %166 = getelementptr inbounds <16 x float>, ptr %163, i64 %401
  store <16 x float> %133, ptr %166, align 64, !tbaa !44, !llvm.access.group !55
  %167 = add nuw nsw i64 %_local_id_y.i.3, 1
  %exitcond4.not = icmp eq i64 %167, 16
  br i1 %exitcond4.not, label %pregion_for_end20.i.i, label %pregion_for_entry.pregion_for_init.i.i, !llvm.loop !58

pregion_for_end92.i.i:                            ; preds = %pregion_for_entry.pregion_for_init87.i.i
  call void @llvm.lifetime.end.p0(i64 256, ptr nonnull %.conv6.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.total0.0142.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.total1.0141.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 256, ptr nonnull %.top.0140.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.total3.0139.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.total2.0138.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 512, ptr nonnull %.indvars.iv151.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.sum3.0135.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.sum2.0134.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.sum1.0133.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.sum0.0132.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 512, ptr nonnull %.add.ptr39156.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 512, ptr nonnull %.add.ptr157.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 512, ptr nonnull %.8.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 64, ptr nonnull %.cmp9130.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.7.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.6.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.5.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.4.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.3.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.2.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.1.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.0.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.add66.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.add65.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.add64.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.add63.pocl_context.i.i)
  br label %_pocl_kernel_gram.exit

pregion_for_entry.pregion_for_init87.i.i:         ; preds = %pregion_for_entry.pregion_for_init87.i.i, %entry.for.cond.cleanup_crit_edge.i.i
  %_local_id_y.i.4 = phi i64 [ 1, %entry.for.cond.cleanup_crit_edge.i.i ], [ %172, %pregion_for_entry.pregion_for_init87.i.i ]
  %conv6.peeled_wi.pocl_1.i.i = trunc i64 %_local_id_y.i.4 to i32
  %mul71.peeled_wi.i.i = shl i32 %conv6.peeled_wi.pocl_1.i.i, 2
  %.pocl_temp.3.peeled_wi.pocl_1.i.i = load i32, ptr %arrayidx.i.i, align 4, !tbaa !35, !llvm.access.group !46
  %.pocl_temp.4.peeled_wi.pocl_1.i.i = load i32, ptr %arrayidx3.i.i, align 4, !tbaa !35, !llvm.access.group !46
  %168 = getelementptr [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.4, i64 0
  store i32 %conv6.peeled_wi.pocl_1.i.i, ptr %168, align 16, !llvm.access.group !46
  %.pre.peeled_wi.i.i = shl i32 %.pocl_temp.4.peeled_wi.pocl_1.i.i, 2
  %mul70.peeled_wi.i.i = shl i32 %.pocl_temp.3.peeled_wi.pocl_1.i.i, 6
  %add72.peeled_wi.i.i = add i32 %mul70.peeled_wi.i.i, %mul71.peeled_wi.i.i
  %mul73.peeled_wi.i.i = mul i32 %add72.peeled_wi.i.i, %div129.i.i
  %add76.peeled_wi.i.i = add i32 %.pre.peeled_wi.i.i, %mul73.peeled_wi.i.i
  %idx.ext77.peeled_wi.i.i = zext i32 %add76.peeled_wi.i.i to i64
  %add.ptr78.peeled_wi.i.i = getelementptr inbounds <16 x float>, ptr %13, i64 %idx.ext77.peeled_wi.i.i
  store <16 x float> zeroinitializer, ptr %add.ptr78.peeled_wi.i.i, align 64, !tbaa !44
  %arrayidx81.peeled_wi.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i, i64 %idxprom80.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx81.peeled_wi.i.i, align 64, !tbaa !44
  %arrayidx84.peeled_wi.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i, i64 %idxprom83.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx84.peeled_wi.i.i, align 64, !tbaa !44
  %arrayidx87.peeled_wi.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i, i64 %idxprom86.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx87.peeled_wi.i.i, align 64, !tbaa !44
  %.pocl_temp.3.peeled_wi.pocl_1.i.i.1 = load i32, ptr %arrayidx.i.i, align 4, !tbaa !35, !llvm.access.group !46
  %.pocl_temp.4.peeled_wi.pocl_1.i.i.1 = load i32, ptr %arrayidx3.i.i, align 4, !tbaa !35, !llvm.access.group !46
  %169 = getelementptr [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.4, i64 1
  store i32 %conv6.peeled_wi.pocl_1.i.i, ptr %169, align 4, !llvm.access.group !46
  %.pre.peeled_wi.i.i.1 = shl i32 %.pocl_temp.4.peeled_wi.pocl_1.i.i.1, 2
  %mul70.peeled_wi.i.i.1 = shl i32 %.pocl_temp.3.peeled_wi.pocl_1.i.i.1, 6
  %add72.peeled_wi.i.i.1 = add i32 %mul70.peeled_wi.i.i.1, %mul71.peeled_wi.i.i
  %mul73.peeled_wi.i.i.1 = mul i32 %add72.peeled_wi.i.i.1, %div129.i.i
  %add75.peeled_wi.i.i.1 = or i32 %.pre.peeled_wi.i.i.1, 1
  %add76.peeled_wi.i.i.1 = add i32 %add75.peeled_wi.i.i.1, %mul73.peeled_wi.i.i.1
  %idx.ext77.peeled_wi.i.i.1 = zext i32 %add76.peeled_wi.i.i.1 to i64
  %add.ptr78.peeled_wi.i.i.1 = getelementptr inbounds <16 x float>, ptr %13, i64 %idx.ext77.peeled_wi.i.i.1
  store <16 x float> zeroinitializer, ptr %add.ptr78.peeled_wi.i.i.1, align 64, !tbaa !44
  %arrayidx81.peeled_wi.i.i.1 = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i.1, i64 %idxprom80.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx81.peeled_wi.i.i.1, align 64, !tbaa !44
  %arrayidx84.peeled_wi.i.i.1 = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i.1, i64 %idxprom83.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx84.peeled_wi.i.i.1, align 64, !tbaa !44
  %arrayidx87.peeled_wi.i.i.1 = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i.1, i64 %idxprom86.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx87.peeled_wi.i.i.1, align 64, !tbaa !44
  %.pocl_temp.3.peeled_wi.pocl_1.i.i.2 = load i32, ptr %arrayidx.i.i, align 4, !tbaa !35, !llvm.access.group !46
  %.pocl_temp.4.peeled_wi.pocl_1.i.i.2 = load i32, ptr %arrayidx3.i.i, align 4, !tbaa !35, !llvm.access.group !46
  %170 = getelementptr [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.4, i64 2
  store i32 %conv6.peeled_wi.pocl_1.i.i, ptr %170, align 8, !llvm.access.group !46
  %.pre.peeled_wi.i.i.2 = shl i32 %.pocl_temp.4.peeled_wi.pocl_1.i.i.2, 2
  %mul70.peeled_wi.i.i.2 = shl i32 %.pocl_temp.3.peeled_wi.pocl_1.i.i.2, 6
  %add72.peeled_wi.i.i.2 = add i32 %mul70.peeled_wi.i.i.2, %mul71.peeled_wi.i.i
  %mul73.peeled_wi.i.i.2 = mul i32 %add72.peeled_wi.i.i.2, %div129.i.i
  %add75.peeled_wi.i.i.2 = or i32 %.pre.peeled_wi.i.i.2, 2
  %add76.peeled_wi.i.i.2 = add i32 %add75.peeled_wi.i.i.2, %mul73.peeled_wi.i.i.2
  %idx.ext77.peeled_wi.i.i.2 = zext i32 %add76.peeled_wi.i.i.2 to i64
  %add.ptr78.peeled_wi.i.i.2 = getelementptr inbounds <16 x float>, ptr %13, i64 %idx.ext77.peeled_wi.i.i.2
  store <16 x float> zeroinitializer, ptr %add.ptr78.peeled_wi.i.i.2, align 64, !tbaa !44
  %arrayidx81.peeled_wi.i.i.2 = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i.2, i64 %idxprom80.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx81.peeled_wi.i.i.2, align 64, !tbaa !44
  %arrayidx84.peeled_wi.i.i.2 = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i.2, i64 %idxprom83.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx84.peeled_wi.i.i.2, align 64, !tbaa !44
  %arrayidx87.peeled_wi.i.i.2 = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i.2, i64 %idxprom86.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx87.peeled_wi.i.i.2, align 64, !tbaa !44
  %.pocl_temp.3.peeled_wi.pocl_1.i.i.3 = load i32, ptr %arrayidx.i.i, align 4, !tbaa !35, !llvm.access.group !46
  %.pocl_temp.4.peeled_wi.pocl_1.i.i.3 = load i32, ptr %arrayidx3.i.i, align 4, !tbaa !35, !llvm.access.group !46
  %171 = getelementptr [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.4, i64 3
  store i32 %conv6.peeled_wi.pocl_1.i.i, ptr %171, align 4, !llvm.access.group !46
  %.pre.peeled_wi.i.i.3 = shl i32 %.pocl_temp.4.peeled_wi.pocl_1.i.i.3, 2
  %mul70.peeled_wi.i.i.3 = shl i32 %.pocl_temp.3.peeled_wi.pocl_1.i.i.3, 6
  %add72.peeled_wi.i.i.3 = add i32 %mul70.peeled_wi.i.i.3, %mul71.peeled_wi.i.i
  %mul73.peeled_wi.i.i.3 = mul i32 %add72.peeled_wi.i.i.3, %div129.i.i
  %add75.peeled_wi.i.i.3 = or i32 %.pre.peeled_wi.i.i.3, 3
  %add76.peeled_wi.i.i.3 = add i32 %add75.peeled_wi.i.i.3, %mul73.peeled_wi.i.i.3
  %idx.ext77.peeled_wi.i.i.3 = zext i32 %add76.peeled_wi.i.i.3 to i64
  %add.ptr78.peeled_wi.i.i.3 = getelementptr inbounds <16 x float>, ptr %13, i64 %idx.ext77.peeled_wi.i.i.3
  store <16 x float> zeroinitializer, ptr %add.ptr78.peeled_wi.i.i.3, align 64, !tbaa !44
  %arrayidx81.peeled_wi.i.i.3 = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i.3, i64 %idxprom80.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx81.peeled_wi.i.i.3, align 64, !tbaa !44
  %arrayidx84.peeled_wi.i.i.3 = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i.3, i64 %idxprom83.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx84.peeled_wi.i.i.3, align 64, !tbaa !44
  %arrayidx87.peeled_wi.i.i.3 = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i.3, i64 %idxprom86.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx87.peeled_wi.i.i.3, align 64, !tbaa !44
  %172 = add nuw nsw i64 %_local_id_y.i.4, 1
  %exitcond2.not = icmp eq i64 %172, 16
  br i1 %exitcond2.not, label %pregion_for_end92.i.i, label %pregion_for_entry.pregion_for_init87.i.i, !llvm.loop !87

for.cond.cleanup11.r_exit.i.i.loopexit:           ; preds = %for.body12.i.i
  br label %for.cond.cleanup11.r_exit.i.i

for.cond.cleanup11.r_exit.i.i:                    ; preds = %for.cond.cleanup11.r_exit.i.i.loopexit, %pregion_for_entry.pregion_for_init63.i.i
  %173 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total0.0142.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 1
  %174 = load <16 x float>, ptr %173, align 64, !llvm.access.group !52
  %175 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.4.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 1
  store <16 x float> %174, ptr %175, align 64, !llvm.access.group !52
  %176 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total1.0141.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 1
  %177 = load <16 x float>, ptr %176, align 64, !llvm.access.group !52
  %178 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.5.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 1
  store <16 x float> %177, ptr %178, align 64, !llvm.access.group !52
  %179 = getelementptr [1 x [16 x [4 x i32]]], ptr %.top.0140.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 1
  %180 = load i32, ptr %179, align 4, !llvm.access.group !52
  %181 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total3.0139.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 1
  %182 = load <16 x float>, ptr %181, align 64, !llvm.access.group !52
  %183 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.6.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 1
  store <16 x float> %182, ptr %183, align 64, !llvm.access.group !52
  %184 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total2.0138.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 1
  %185 = load <16 x float>, ptr %184, align 64, !llvm.access.group !52
  %186 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.7.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 1
  store <16 x float> %185, ptr %186, align 64, !llvm.access.group !52
  %187 = getelementptr [1 x [16 x [4 x i1]]], ptr %.cmp9130.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 1
  %188 = load i1, ptr %187, align 1, !llvm.access.group !52
  br i1 %188, label %for.body12.preheader.i.i.1, label %for.cond.cleanup11.r_exit.i.i.1

for.body12.preheader.i.i.1:                       ; preds = %for.cond.cleanup11.r_exit.i.i
  %189 = getelementptr [1 x [16 x [4 x i64]]], ptr %.8.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 1
  %190 = load i64, ptr %189, align 8, !llvm.access.group !52
  %191 = getelementptr [1 x [16 x [4 x ptr]]], ptr %.add.ptr157.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 1
  %192 = load ptr, ptr %191, align 8, !llvm.access.group !52
  br label %for.body12.i.i.1

for.body12.i.i.1:                                 ; preds = %for.body12.i.i.1, %for.body12.preheader.i.i.1
  %193 = phi i64 [ %indvars.iv.next.i.i.1, %for.body12.i.i.1 ], [ %190, %for.body12.preheader.i.i.1 ]
  %indvars150.i.i.1 = trunc i64 %193 to i32
  %add13.i.i.1 = add i32 %180, %indvars150.i.i.1
  %mul14.i.i.1 = mul i32 %add13.i.i.1, %div129.i.i
  %idx.ext.i.i.1 = zext i32 %mul14.i.i.1 to i64
  %add.ptr16.i.i.1 = getelementptr inbounds <16 x float>, ptr %192, i64 %idx.ext.i.i.1
  %arrayidx18.i.i.1 = getelementptr inbounds <16 x float>, ptr %add.ptr16.i.i.1, i64 %idxprom.i.i.le.le
  %194 = load <16 x float>, ptr %arrayidx18.i.i.1, align 64, !tbaa !44, !llvm.access.group !52
  %mul19.i.i.1 = shl i64 %193, 2
  %add20.i.i.1 = and i64 %mul19.i.i.1, 4294967292
  %idxprom21.i.i.1 = or i64 %add20.i.i.1, 1
  %arrayidx22.i.i.1 = getelementptr inbounds [128 x <16 x float>], ptr %22, i64 0, i64 %idxprom21.i.i.1
  store <16 x float> %194, ptr %arrayidx22.i.i.1, align 64, !tbaa !44, !llvm.access.group !52
  %arrayidx25.i.i.1 = getelementptr inbounds <16 x float>, ptr %add.ptr16.i.i.1, i64 %idxprom24.i.i.le.le
  %195 = load <16 x float>, ptr %arrayidx25.i.i.1, align 64, !tbaa !44, !llvm.access.group !52
  %arrayidx29.i.i.1 = getelementptr inbounds [128 x <16 x float>], ptr %25, i64 0, i64 %idxprom21.i.i.1
  store <16 x float> %195, ptr %arrayidx29.i.i.1, align 64, !tbaa !44, !llvm.access.group !52
  %indvars.iv.next.i.i.1 = add nuw nsw i64 %193, 16
  %cmp9.i.i.1 = icmp ult i64 %193, 16
  br i1 %cmp9.i.i.1, label %for.body12.i.i.1, label %for.cond.cleanup11.r_exit.i.i.1.loopexit, !llvm.loop !63

for.cond.cleanup11.r_exit.i.i.1.loopexit:         ; preds = %for.body12.i.i.1
  br label %for.cond.cleanup11.r_exit.i.i.1

for.cond.cleanup11.r_exit.i.i.1:                  ; preds = %for.cond.cleanup11.r_exit.i.i.1.loopexit, %for.cond.cleanup11.r_exit.i.i
  %196 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total0.0142.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 2
  %197 = load <16 x float>, ptr %196, align 64, !llvm.access.group !52
  %198 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.4.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 2
  store <16 x float> %197, ptr %198, align 64, !llvm.access.group !52
  %199 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total1.0141.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 2
  %200 = load <16 x float>, ptr %199, align 64, !llvm.access.group !52
  %201 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.5.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 2
  store <16 x float> %200, ptr %201, align 64, !llvm.access.group !52
  %202 = getelementptr [1 x [16 x [4 x i32]]], ptr %.top.0140.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 2
  %203 = load i32, ptr %202, align 8, !llvm.access.group !52
  %204 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total3.0139.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 2
  %205 = load <16 x float>, ptr %204, align 64, !llvm.access.group !52
  %206 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.6.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 2
  store <16 x float> %205, ptr %206, align 64, !llvm.access.group !52
  %207 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total2.0138.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 2
  %208 = load <16 x float>, ptr %207, align 64, !llvm.access.group !52
  %209 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.7.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 2
  store <16 x float> %208, ptr %209, align 64, !llvm.access.group !52
  %210 = getelementptr [1 x [16 x [4 x i1]]], ptr %.cmp9130.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 2
  %211 = load i1, ptr %210, align 2, !llvm.access.group !52
  br i1 %211, label %for.body12.preheader.i.i.2, label %for.cond.cleanup11.r_exit.i.i.2

for.body12.preheader.i.i.2:                       ; preds = %for.cond.cleanup11.r_exit.i.i.1
  %212 = getelementptr [1 x [16 x [4 x i64]]], ptr %.8.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 2
  %213 = load i64, ptr %212, align 16, !llvm.access.group !52
  %214 = getelementptr [1 x [16 x [4 x ptr]]], ptr %.add.ptr157.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 2
  %215 = load ptr, ptr %214, align 16, !llvm.access.group !52
  br label %for.body12.i.i.2

for.body12.i.i.2:                                 ; preds = %for.body12.i.i.2, %for.body12.preheader.i.i.2
  %216 = phi i64 [ %indvars.iv.next.i.i.2, %for.body12.i.i.2 ], [ %213, %for.body12.preheader.i.i.2 ]
  %indvars150.i.i.2 = trunc i64 %216 to i32
  %add13.i.i.2 = add i32 %203, %indvars150.i.i.2
  %mul14.i.i.2 = mul i32 %add13.i.i.2, %div129.i.i
  %idx.ext.i.i.2 = zext i32 %mul14.i.i.2 to i64
  %add.ptr16.i.i.2 = getelementptr inbounds <16 x float>, ptr %215, i64 %idx.ext.i.i.2
  %arrayidx18.i.i.2 = getelementptr inbounds <16 x float>, ptr %add.ptr16.i.i.2, i64 %idxprom.i.i.le.le
  %217 = load <16 x float>, ptr %arrayidx18.i.i.2, align 64, !tbaa !44, !llvm.access.group !52
  %mul19.i.i.2 = shl i64 %216, 2
  %add20.i.i.2 = and i64 %mul19.i.i.2, 4294967292
  %idxprom21.i.i.2 = or i64 %add20.i.i.2, 2
  %arrayidx22.i.i.2 = getelementptr inbounds [128 x <16 x float>], ptr %22, i64 0, i64 %idxprom21.i.i.2
  store <16 x float> %217, ptr %arrayidx22.i.i.2, align 64, !tbaa !44, !llvm.access.group !52
  %arrayidx25.i.i.2 = getelementptr inbounds <16 x float>, ptr %add.ptr16.i.i.2, i64 %idxprom24.i.i.le.le
  %218 = load <16 x float>, ptr %arrayidx25.i.i.2, align 64, !tbaa !44, !llvm.access.group !52
  %arrayidx29.i.i.2 = getelementptr inbounds [128 x <16 x float>], ptr %25, i64 0, i64 %idxprom21.i.i.2
  store <16 x float> %218, ptr %arrayidx29.i.i.2, align 64, !tbaa !44, !llvm.access.group !52
  %indvars.iv.next.i.i.2 = add nuw nsw i64 %216, 16
  %cmp9.i.i.2 = icmp ult i64 %216, 16
  br i1 %cmp9.i.i.2, label %for.body12.i.i.2, label %for.cond.cleanup11.r_exit.i.i.2.loopexit, !llvm.loop !63

for.cond.cleanup11.r_exit.i.i.2.loopexit:         ; preds = %for.body12.i.i.2
  br label %for.cond.cleanup11.r_exit.i.i.2

for.cond.cleanup11.r_exit.i.i.2:                  ; preds = %for.cond.cleanup11.r_exit.i.i.2.loopexit, %for.cond.cleanup11.r_exit.i.i.1
  %219 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total0.0142.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 3
  %220 = load <16 x float>, ptr %219, align 64, !llvm.access.group !52
  %221 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.4.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 3
  store <16 x float> %220, ptr %221, align 64, !llvm.access.group !52
  %222 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total1.0141.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 3
  %223 = load <16 x float>, ptr %222, align 64, !llvm.access.group !52
  %224 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.5.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 3
  store <16 x float> %223, ptr %224, align 64, !llvm.access.group !52
  %225 = getelementptr [1 x [16 x [4 x i32]]], ptr %.top.0140.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 3
  %226 = load i32, ptr %225, align 4, !llvm.access.group !52
  %227 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total3.0139.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 3
  %228 = load <16 x float>, ptr %227, align 64, !llvm.access.group !52
  %229 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.6.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 3
  store <16 x float> %228, ptr %229, align 64, !llvm.access.group !52
  %230 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total2.0138.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 3
  %231 = load <16 x float>, ptr %230, align 64, !llvm.access.group !52
  %232 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.7.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 3
  store <16 x float> %231, ptr %232, align 64, !llvm.access.group !52
  %233 = getelementptr [1 x [16 x [4 x i1]]], ptr %.cmp9130.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 3
  %234 = load i1, ptr %233, align 1, !llvm.access.group !52
  br i1 %234, label %for.body12.preheader.i.i.3, label %for.cond.cleanup11.r_exit.i.i.3

for.body12.preheader.i.i.3:                       ; preds = %for.cond.cleanup11.r_exit.i.i.2
  %235 = getelementptr [1 x [16 x [4 x i64]]], ptr %.8.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 3
  %236 = load i64, ptr %235, align 8, !llvm.access.group !52
  %237 = getelementptr [1 x [16 x [4 x ptr]]], ptr %.add.ptr157.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 3
  %238 = load ptr, ptr %237, align 8, !llvm.access.group !52
  br label %for.body12.i.i.3

for.body12.i.i.3:                                 ; preds = %for.body12.i.i.3, %for.body12.preheader.i.i.3
  %239 = phi i64 [ %indvars.iv.next.i.i.3, %for.body12.i.i.3 ], [ %236, %for.body12.preheader.i.i.3 ]
  %indvars150.i.i.3 = trunc i64 %239 to i32
  %add13.i.i.3 = add i32 %226, %indvars150.i.i.3
  %mul14.i.i.3 = mul i32 %add13.i.i.3, %div129.i.i
  %idx.ext.i.i.3 = zext i32 %mul14.i.i.3 to i64
  %add.ptr16.i.i.3 = getelementptr inbounds <16 x float>, ptr %238, i64 %idx.ext.i.i.3
  %arrayidx18.i.i.3 = getelementptr inbounds <16 x float>, ptr %add.ptr16.i.i.3, i64 %idxprom.i.i.le.le
  %240 = load <16 x float>, ptr %arrayidx18.i.i.3, align 64, !tbaa !44, !llvm.access.group !52
  %mul19.i.i.3 = shl i64 %239, 2
  %add20.i.i.3 = and i64 %mul19.i.i.3, 4294967292
  %idxprom21.i.i.3 = or i64 %add20.i.i.3, 3
  %arrayidx22.i.i.3 = getelementptr inbounds [128 x <16 x float>], ptr %22, i64 0, i64 %idxprom21.i.i.3
  store <16 x float> %240, ptr %arrayidx22.i.i.3, align 64, !tbaa !44, !llvm.access.group !52
  %arrayidx25.i.i.3 = getelementptr inbounds <16 x float>, ptr %add.ptr16.i.i.3, i64 %idxprom24.i.i.le.le
  %241 = load <16 x float>, ptr %arrayidx25.i.i.3, align 64, !tbaa !44, !llvm.access.group !52
  %arrayidx29.i.i.3 = getelementptr inbounds [128 x <16 x float>], ptr %25, i64 0, i64 %idxprom21.i.i.3
  store <16 x float> %241, ptr %arrayidx29.i.i.3, align 64, !tbaa !44, !llvm.access.group !52
  %indvars.iv.next.i.i.3 = add nuw nsw i64 %239, 16
  %cmp9.i.i.3 = icmp ult i64 %239, 16
  br i1 %cmp9.i.i.3, label %for.body12.i.i.3, label %for.cond.cleanup11.r_exit.i.i.3.loopexit, !llvm.loop !63

for.cond.cleanup11.r_exit.i.i.3.loopexit:         ; preds = %for.body12.i.i.3
  br label %for.cond.cleanup11.r_exit.i.i.3

for.cond.cleanup11.r_exit.i.i.3:                  ; preds = %for.cond.cleanup11.r_exit.i.i.3.loopexit, %for.cond.cleanup11.r_exit.i.i.2
  %242 = add nuw nsw i64 %_local_id_y.i.2, 1
  %exitcond6.not = icmp eq i64 %242, 16
  br i1 %exitcond6.not, label %pregion_for_entry.pregion_for_init55.i.i.preheader, label %pregion_for_entry.pregion_for_init63.i.i.backedge

pregion_for_entry.pregion_for_init55.i.i.preheader: ; preds = %for.cond.cleanup11.r_exit.i.i.3
  br label %pregion_for_entry.pregion_for_init55.i.i

pregion_for_entry.pregion_for_init63.i.i.backedge: ; preds = %pregion_for_end28.i.i, %for.cond.cleanup11.r_exit.i.i.3
  %_local_id_y.i.2.be = phi i64 [ %242, %for.cond.cleanup11.r_exit.i.i.3 ], [ 0, %pregion_for_end28.i.i ]
  br label %pregion_for_entry.pregion_for_init63.i.i, !llvm.loop !65

pregion_for_entry.pregion_for_init55.i.i:         ; preds = %pregion_for_entry.pregion_for_init55.i.i, %pregion_for_entry.pregion_for_init55.i.i.preheader
  %_local_id_y.i.5 = phi i64 [ %260, %pregion_for_entry.pregion_for_init55.i.i ], [ 0, %pregion_for_entry.pregion_for_init55.i.i.preheader ]
  %243 = getelementptr [1 x [16 x [4 x i64]]], ptr %.indvars.iv151.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.5, i64 0
  %244 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum3.0135.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.5, i64 0
  store <16 x float> zeroinitializer, ptr %244, align 64, !llvm.access.group !66
  %245 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum2.0134.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.5, i64 0
  store <16 x float> zeroinitializer, ptr %245, align 64, !llvm.access.group !66
  %246 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum1.0133.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.5, i64 0
  store <16 x float> zeroinitializer, ptr %246, align 64, !llvm.access.group !66
  %247 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum0.0132.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.5, i64 0
  store <16 x float> zeroinitializer, ptr %247, align 64, !llvm.access.group !66
  %248 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum3.0135.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.5, i64 1
  store <16 x float> zeroinitializer, ptr %248, align 64, !llvm.access.group !66
  %249 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum2.0134.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.5, i64 1
  store <16 x float> zeroinitializer, ptr %249, align 64, !llvm.access.group !66
  %250 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum1.0133.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.5, i64 1
  store <16 x float> zeroinitializer, ptr %250, align 64, !llvm.access.group !66
  %251 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum0.0132.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.5, i64 1
  store <16 x float> zeroinitializer, ptr %251, align 64, !llvm.access.group !66
  %252 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum3.0135.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.5, i64 2
  store <16 x float> zeroinitializer, ptr %252, align 64, !llvm.access.group !66
  %253 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum2.0134.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.5, i64 2
  store <16 x float> zeroinitializer, ptr %253, align 64, !llvm.access.group !66
  %254 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum1.0133.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.5, i64 2
  store <16 x float> zeroinitializer, ptr %254, align 64, !llvm.access.group !66
  %255 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum0.0132.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.5, i64 2
  store <16 x float> zeroinitializer, ptr %255, align 64, !llvm.access.group !66
  store <4 x i64> zeroinitializer, ptr %243, align 32
  %256 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum3.0135.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.5, i64 3
  store <16 x float> zeroinitializer, ptr %256, align 64, !llvm.access.group !66
  %257 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum2.0134.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.5, i64 3
  store <16 x float> zeroinitializer, ptr %257, align 64, !llvm.access.group !66
  %258 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum1.0133.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.5, i64 3
  store <16 x float> zeroinitializer, ptr %258, align 64, !llvm.access.group !66
  %259 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum0.0132.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.5, i64 3
  store <16 x float> zeroinitializer, ptr %259, align 64, !llvm.access.group !66
  %260 = add nuw nsw i64 %_local_id_y.i.5, 1
  %exitcond8.not = icmp eq i64 %260, 16
  br i1 %exitcond8.not, label %pregion_for_entry.pregion_for_init39.i.i.preheader, label %pregion_for_entry.pregion_for_init55.i.i, !llvm.loop !69

pregion_for_entry.pregion_for_init39.i.i.preheader: ; preds = %pregion_for_entry.pregion_for_init55.i.i
  br label %pregion_for_entry.pregion_for_init39.i.i

for.body12.i.i:                                   ; preds = %for.body12.i.i, %for.body12.preheader.i.i
  %261 = phi i64 [ %indvars.iv.next.i.i, %for.body12.i.i ], [ %102, %for.body12.preheader.i.i ]
  %indvars150.i.i = trunc i64 %261 to i32
  %add13.i.i = add i32 %92, %indvars150.i.i
  %mul14.i.i = mul i32 %add13.i.i, %div129.i.i
  %idx.ext.i.i = zext i32 %mul14.i.i to i64
  %add.ptr16.i.i = getelementptr inbounds <16 x float>, ptr %104, i64 %idx.ext.i.i
  %arrayidx18.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr16.i.i, i64 %idxprom.i.i.le.le
  %262 = load <16 x float>, ptr %arrayidx18.i.i, align 64, !tbaa !44, !llvm.access.group !52
  %mul19.i.i = shl i64 %261, 2
  %idxprom21.i.i = and i64 %mul19.i.i, 4294967292
  %arrayidx22.i.i = getelementptr inbounds [128 x <16 x float>], ptr %22, i64 0, i64 %idxprom21.i.i
  store <16 x float> %262, ptr %arrayidx22.i.i, align 64, !tbaa !44, !llvm.access.group !52
  %arrayidx25.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr16.i.i, i64 %idxprom24.i.i.le.le
  %263 = load <16 x float>, ptr %arrayidx25.i.i, align 64, !tbaa !44, !llvm.access.group !52
  %arrayidx29.i.i = getelementptr inbounds [128 x <16 x float>], ptr %25, i64 0, i64 %idxprom21.i.i
  store <16 x float> %263, ptr %arrayidx29.i.i, align 64, !tbaa !44, !llvm.access.group !52
  %indvars.iv.next.i.i = add nuw nsw i64 %261, 16
  %cmp9.i.i = icmp ult i64 %261, 16
  br i1 %cmp9.i.i, label %for.body12.i.i, label %for.cond.cleanup11.r_exit.i.i.loopexit, !llvm.loop !63

pregion_for_entry.pregion_for_init31.i.i:         ; preds = %pregion_for_entry.pregion_for_init31.i.i.preheader, %pregion_for_entry.pregion_for_init31.i.i
  %_local_id_y.i.6 = phi i64 [ %344, %pregion_for_entry.pregion_for_init31.i.i ], [ 0, %pregion_for_entry.pregion_for_init31.i.i.preheader ]
  %264 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.0.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 0
  %265 = load <16 x float>, ptr %264, align 64, !llvm.access.group !71
  %266 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.4.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 0
  %267 = load <16 x float>, ptr %266, align 64, !llvm.access.group !71
  %add63.i.i = fadd <16 x float> %265, %267
  %268 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add63.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 0
  store <16 x float> %add63.i.i, ptr %268, align 64, !llvm.access.group !71
  %269 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.1.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 0
  %270 = load <16 x float>, ptr %269, align 64, !llvm.access.group !71
  %271 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.5.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 0
  %272 = load <16 x float>, ptr %271, align 64, !llvm.access.group !71
  %add64.i.i = fadd <16 x float> %270, %272
  %273 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add64.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 0
  store <16 x float> %add64.i.i, ptr %273, align 64, !llvm.access.group !71
  %274 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.2.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 0
  %275 = load <16 x float>, ptr %274, align 64, !llvm.access.group !71
  %276 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.7.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 0
  %277 = load <16 x float>, ptr %276, align 64, !llvm.access.group !71
  %add65.i.i = fadd <16 x float> %275, %277
  %278 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add65.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 0
  store <16 x float> %add65.i.i, ptr %278, align 64, !llvm.access.group !71
  %279 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.3.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 0
  %280 = load <16 x float>, ptr %279, align 64, !llvm.access.group !71
  %281 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.6.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 0
  %282 = load <16 x float>, ptr %281, align 64, !llvm.access.group !71
  %add66.i.i = fadd <16 x float> %280, %282
  %283 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add66.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 0
  store <16 x float> %add66.i.i, ptr %283, align 64, !llvm.access.group !71
  %284 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.0.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 1
  %285 = load <16 x float>, ptr %284, align 64, !llvm.access.group !71
  %286 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.4.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 1
  %287 = load <16 x float>, ptr %286, align 64, !llvm.access.group !71
  %add63.i.i.1 = fadd <16 x float> %285, %287
  %288 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add63.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 1
  store <16 x float> %add63.i.i.1, ptr %288, align 64, !llvm.access.group !71
  %289 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.1.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 1
  %290 = load <16 x float>, ptr %289, align 64, !llvm.access.group !71
  %291 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.5.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 1
  %292 = load <16 x float>, ptr %291, align 64, !llvm.access.group !71
  %add64.i.i.1 = fadd <16 x float> %290, %292
  %293 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add64.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 1
  store <16 x float> %add64.i.i.1, ptr %293, align 64, !llvm.access.group !71
  %294 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.2.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 1
  %295 = load <16 x float>, ptr %294, align 64, !llvm.access.group !71
  %296 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.7.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 1
  %297 = load <16 x float>, ptr %296, align 64, !llvm.access.group !71
  %add65.i.i.1 = fadd <16 x float> %295, %297
  %298 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add65.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 1
  store <16 x float> %add65.i.i.1, ptr %298, align 64, !llvm.access.group !71
  %299 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.3.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 1
  %300 = load <16 x float>, ptr %299, align 64, !llvm.access.group !71
  %301 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.6.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 1
  %302 = load <16 x float>, ptr %301, align 64, !llvm.access.group !71
  %add66.i.i.1 = fadd <16 x float> %300, %302
  %303 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add66.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 1
  store <16 x float> %add66.i.i.1, ptr %303, align 64, !llvm.access.group !71
  %304 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.0.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 2
  %305 = load <16 x float>, ptr %304, align 64, !llvm.access.group !71
  %306 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.4.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 2
  %307 = load <16 x float>, ptr %306, align 64, !llvm.access.group !71
  %add63.i.i.2 = fadd <16 x float> %305, %307
  %308 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add63.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 2
  store <16 x float> %add63.i.i.2, ptr %308, align 64, !llvm.access.group !71
  %309 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.1.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 2
  %310 = load <16 x float>, ptr %309, align 64, !llvm.access.group !71
  %311 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.5.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 2
  %312 = load <16 x float>, ptr %311, align 64, !llvm.access.group !71
  %add64.i.i.2 = fadd <16 x float> %310, %312
  %313 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add64.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 2
  store <16 x float> %add64.i.i.2, ptr %313, align 64, !llvm.access.group !71
  %314 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.2.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 2
  %315 = load <16 x float>, ptr %314, align 64, !llvm.access.group !71
  %316 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.7.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 2
  %317 = load <16 x float>, ptr %316, align 64, !llvm.access.group !71
  %add65.i.i.2 = fadd <16 x float> %315, %317
  %318 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add65.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 2
  store <16 x float> %add65.i.i.2, ptr %318, align 64, !llvm.access.group !71
  %319 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.3.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 2
  %320 = load <16 x float>, ptr %319, align 64, !llvm.access.group !71
  %321 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.6.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 2
  %322 = load <16 x float>, ptr %321, align 64, !llvm.access.group !71
  %add66.i.i.2 = fadd <16 x float> %320, %322
  %323 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add66.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 2
  store <16 x float> %add66.i.i.2, ptr %323, align 64, !llvm.access.group !71
  %324 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.0.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 3
  %325 = load <16 x float>, ptr %324, align 64, !llvm.access.group !71
  %326 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.4.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 3
  %327 = load <16 x float>, ptr %326, align 64, !llvm.access.group !71
  %add63.i.i.3 = fadd <16 x float> %325, %327
  %328 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add63.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 3
  store <16 x float> %add63.i.i.3, ptr %328, align 64, !llvm.access.group !71
  %329 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.1.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 3
  %330 = load <16 x float>, ptr %329, align 64, !llvm.access.group !71
  %331 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.5.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 3
  %332 = load <16 x float>, ptr %331, align 64, !llvm.access.group !71
  %add64.i.i.3 = fadd <16 x float> %330, %332
  %333 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add64.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 3
  store <16 x float> %add64.i.i.3, ptr %333, align 64, !llvm.access.group !71
  %334 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.2.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 3
  %335 = load <16 x float>, ptr %334, align 64, !llvm.access.group !71
  %336 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.7.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 3
  %337 = load <16 x float>, ptr %336, align 64, !llvm.access.group !71
  %add65.i.i.3 = fadd <16 x float> %335, %337
  %338 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add65.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 3
  store <16 x float> %add65.i.i.3, ptr %338, align 64, !llvm.access.group !71
  %339 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.3.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 3
  %340 = load <16 x float>, ptr %339, align 64, !llvm.access.group !71
  %341 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.6.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 3
  %342 = load <16 x float>, ptr %341, align 64, !llvm.access.group !71
  %add66.i.i.3 = fadd <16 x float> %340, %342
  %343 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add66.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 3
  store <16 x float> %add66.i.i.3, ptr %343, align 64, !llvm.access.group !71
  %344 = add nuw nsw i64 %_local_id_y.i.6, 1
  %exitcond12.not = icmp eq i64 %344, 16
  br i1 %exitcond12.not, label %pregion_for_entry.pregion_for_init23.i.i.preheader, label %pregion_for_entry.pregion_for_init31.i.i, !llvm.loop !74

pregion_for_entry.pregion_for_init23.i.i.preheader: ; preds = %pregion_for_entry.pregion_for_init31.i.i
  %add68.i.i = add i32 %226, 32
  %345 = insertelement <4 x i32> poison, i32 %add68.i.i, i64 0
  %shuffle140 = shufflevector <4 x i32> %345, <4 x i32> poison, <4 x i32> zeroinitializer
  br label %pregion_for_entry.pregion_for_init23.i.i

pregion_for_entry.pregion_for_init23.i.i:         ; preds = %pregion_for_entry.pregion_for_init23.i.i, %pregion_for_entry.pregion_for_init23.i.i.preheader
  %_local_id_y.i.7 = phi i64 [ %395, %pregion_for_entry.pregion_for_init23.i.i ], [ 0, %pregion_for_entry.pregion_for_init23.i.i.preheader ]
  %346 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add63.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 0
  %347 = load <16 x float>, ptr %346, align 64, !llvm.access.group !76
  %348 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total0.0142.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 0
  store <16 x float> %347, ptr %348, align 64, !llvm.access.group !76
  %349 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add64.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 0
  %350 = load <16 x float>, ptr %349, align 64, !llvm.access.group !76
  %351 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total1.0141.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 0
  store <16 x float> %350, ptr %351, align 64, !llvm.access.group !76
  %352 = getelementptr [1 x [16 x [4 x i32]]], ptr %.top.0140.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 0
  %353 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add66.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 0
  %354 = load <16 x float>, ptr %353, align 64, !llvm.access.group !76
  %355 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total3.0139.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 0
  store <16 x float> %354, ptr %355, align 64, !llvm.access.group !76
  %356 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add65.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 0
  %357 = load <16 x float>, ptr %356, align 64, !llvm.access.group !76
  %358 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total2.0138.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 0
  store <16 x float> %357, ptr %358, align 64, !llvm.access.group !76
  %359 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add63.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 1
  %360 = load <16 x float>, ptr %359, align 64, !llvm.access.group !76
  %361 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total0.0142.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 1
  store <16 x float> %360, ptr %361, align 64, !llvm.access.group !76
  %362 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add64.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 1
  %363 = load <16 x float>, ptr %362, align 64, !llvm.access.group !76
  %364 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total1.0141.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 1
  store <16 x float> %363, ptr %364, align 64, !llvm.access.group !76
  %365 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add66.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 1
  %366 = load <16 x float>, ptr %365, align 64, !llvm.access.group !76
  %367 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total3.0139.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 1
  store <16 x float> %366, ptr %367, align 64, !llvm.access.group !76
  %368 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add65.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 1
  %369 = load <16 x float>, ptr %368, align 64, !llvm.access.group !76
  %370 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total2.0138.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 1
  store <16 x float> %369, ptr %370, align 64, !llvm.access.group !76
  %371 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add63.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 2
  %372 = load <16 x float>, ptr %371, align 64, !llvm.access.group !76
  %373 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total0.0142.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 2
  store <16 x float> %372, ptr %373, align 64, !llvm.access.group !76
  %374 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add64.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 2
  %375 = load <16 x float>, ptr %374, align 64, !llvm.access.group !76
  %376 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total1.0141.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 2
  store <16 x float> %375, ptr %376, align 64, !llvm.access.group !76
  %377 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add66.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 2
  %378 = load <16 x float>, ptr %377, align 64, !llvm.access.group !76
  %379 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total3.0139.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 2
  store <16 x float> %378, ptr %379, align 64, !llvm.access.group !76
  %380 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add65.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 2
  %381 = load <16 x float>, ptr %380, align 64, !llvm.access.group !76
  %382 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total2.0138.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 2
  store <16 x float> %381, ptr %382, align 64, !llvm.access.group !76
  %383 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add63.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 3
  %384 = load <16 x float>, ptr %383, align 64, !llvm.access.group !76
  %385 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total0.0142.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 3
  store <16 x float> %384, ptr %385, align 64, !llvm.access.group !76
  %386 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add64.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 3
  %387 = load <16 x float>, ptr %386, align 64, !llvm.access.group !76
  %388 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total1.0141.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 3
  store <16 x float> %387, ptr %388, align 64, !llvm.access.group !76
  store <4 x i32> %shuffle140, ptr %352, align 16
  %389 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add66.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 3
  %390 = load <16 x float>, ptr %389, align 64, !llvm.access.group !76
  %391 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total3.0139.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 3
  store <16 x float> %390, ptr %391, align 64, !llvm.access.group !76
  %392 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add65.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 3
  %393 = load <16 x float>, ptr %392, align 64, !llvm.access.group !76
  %394 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total2.0138.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 3
  store <16 x float> %393, ptr %394, align 64, !llvm.access.group !76
  %395 = add nuw nsw i64 %_local_id_y.i.7, 1
  %exitcond14.not = icmp eq i64 %395, 16
  br i1 %exitcond14.not, label %pregion_for_end28.i.i, label %pregion_for_entry.pregion_for_init23.i.i, !llvm.loop !79

pregion_for_end28.i.i:                            ; preds = %pregion_for_entry.pregion_for_init23.i.i
  %cmp.i.i.le.le = icmp ult i32 %add68.i.i, %16
  br i1 %cmp.i.i.le.le, label %pregion_for_entry.pregion_for_init63.i.i.backedge, label %pregion_for_entry.pregion_for_init.i.i.preheader

pregion_for_entry.pregion_for_init.i.i.preheader: ; preds = %pregion_for_end28.i.i
  %396 = shl i32 %.pocl_temp.3.i.i, 6
  %397 = zext i32 %div129.i.i to i64
  %398 = shl nuw nsw i32 %div129.i.i, 1
  %399 = zext i32 %398 to i64
  %400 = mul nuw nsw i32 %div129.i.i, 3
  %401 = zext i32 %400 to i64
  %402 = or i32 %mul23.i.i.le.le, 1
  %403 = or i32 %mul23.i.i.le.le, 2
  %404 = or i32 %mul23.i.i.le.le, 3
  %405 = insertelement <4 x i32> poison, i32 %mul23.i.i.le.le, i64 0
  %406 = insertelement <4 x i32> %405, i32 %402, i64 1
  %407 = insertelement <4 x i32> %406, i32 %403, i64 2
  %408 = insertelement <4 x i32> %407, i32 %404, i64 3
  %409 = insertelement <4 x i32> poison, i32 %396, i64 0
  %shuffle = shufflevector <4 x i32> %409, <4 x i32> poison, <4 x i32> zeroinitializer
  %410 = insertelement <4 x i32> poison, i32 %div129.i.i, i64 0
  %shuffle139 = shufflevector <4 x i32> %410, <4 x i32> poison, <4 x i32> zeroinitializer
  br label %pregion_for_entry.pregion_for_init.i.i

pregion_for_entry.pregion_for_init39.i.i:         ; preds = %pregion_for_entry.pregion_for_init39.i.i.backedge, %pregion_for_entry.pregion_for_init39.i.i.preheader
  %_local_id_y.i.9 = phi i64 [ %_local_id_y.i.9.be, %pregion_for_entry.pregion_for_init39.i.i.backedge ], [ 0, %pregion_for_entry.pregion_for_init39.i.i.preheader ]
  %411 = getelementptr [1 x [16 x [4 x i64]]], ptr %.indvars.iv151.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 0
  %412 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum3.0135.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 0
  %413 = load <16 x float>, ptr %412, align 64, !llvm.access.group !81
  %414 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum2.0134.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 0
  %415 = load <16 x float>, ptr %414, align 64, !llvm.access.group !81
  %416 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum1.0133.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 0
  %417 = load <16 x float>, ptr %416, align 64, !llvm.access.group !81
  %418 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum0.0132.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 0
  %419 = load <16 x float>, ptr %418, align 64, !llvm.access.group !81
  %420 = getelementptr [1 x [16 x [4 x ptr]]], ptr %.add.ptr39156.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 0
  %421 = load ptr, ptr %420, align 32, !llvm.access.group !81
  %422 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.0.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 0
  %423 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.1.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 0
  %424 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.2.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 0
  %425 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.3.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 0
  %426 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum3.0135.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 1
  %427 = load <16 x float>, ptr %426, align 64, !llvm.access.group !81
  %428 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum2.0134.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 1
  %429 = load <16 x float>, ptr %428, align 64, !llvm.access.group !81
  %430 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum1.0133.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 1
  %431 = load <16 x float>, ptr %430, align 64, !llvm.access.group !81
  %432 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum0.0132.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 1
  %433 = load <16 x float>, ptr %432, align 64, !llvm.access.group !81
  %434 = getelementptr [1 x [16 x [4 x ptr]]], ptr %.add.ptr39156.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 1
  %435 = load ptr, ptr %434, align 8, !llvm.access.group !81
  %436 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.0.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 1
  %437 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.1.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 1
  %438 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.2.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 1
  %439 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.3.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 1
  %440 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum3.0135.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 2
  %441 = load <16 x float>, ptr %440, align 64, !llvm.access.group !81
  %442 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum2.0134.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 2
  %443 = load <16 x float>, ptr %442, align 64, !llvm.access.group !81
  %444 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum1.0133.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 2
  %445 = load <16 x float>, ptr %444, align 64, !llvm.access.group !81
  %446 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum0.0132.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 2
  %447 = load <16 x float>, ptr %446, align 64, !llvm.access.group !81
  %448 = getelementptr [1 x [16 x [4 x ptr]]], ptr %.add.ptr39156.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 2
  %449 = load ptr, ptr %448, align 16, !llvm.access.group !81
  %450 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.0.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 2
  %451 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.1.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 2
  %452 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.2.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 2
  %453 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.3.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 2
  %454 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum3.0135.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 3
  %455 = load <16 x float>, ptr %454, align 64, !llvm.access.group !81
  %456 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum2.0134.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 3
  %457 = load <16 x float>, ptr %456, align 64, !llvm.access.group !81
  %458 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum1.0133.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 3
  %459 = load <16 x float>, ptr %458, align 64, !llvm.access.group !81
  %460 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum0.0132.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 3
  %461 = load <16 x float>, ptr %460, align 64, !llvm.access.group !81
  %462 = getelementptr [1 x [16 x [4 x ptr]]], ptr %.add.ptr39156.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 3
  %463 = load ptr, ptr %462, align 8, !llvm.access.group !81
  %464 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.0.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 3
  %465 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.1.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 3
  %466 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.2.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 3
  %467 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.3.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 3
  %468 = load <4 x i64>, ptr %411, align 32
  %469 = extractelement <4 x i64> %468, i64 0
  %470 = shl nuw nsw i64 %469, 6
  %add.ptr42.i.i = getelementptr inbounds float, ptr %421, i64 %470
  %471 = shl i64 %469, 2
  %idxprom45.i.i = and i64 %471, 4294967292
  %arrayidx46.i.i = getelementptr inbounds [128 x <16 x float>], ptr %25, i64 0, i64 %idxprom45.i.i
  %472 = load <16 x float>, ptr %arrayidx46.i.i, align 64, !tbaa !44, !llvm.access.group !81
  %473 = load float, ptr %add.ptr42.i.i, align 16, !tbaa !84, !llvm.access.group !81
  %splat.splatinsert.i.i = insertelement <16 x float> poison, float %473, i64 0
  %splat.splat.i.i = shufflevector <16 x float> %splat.splatinsert.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %474 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.i.i, <16 x float> %472, <16 x float> %419)
  store <16 x float> %474, ptr %422, align 64, !llvm.access.group !81
  %arrayidx49.i.i = getelementptr inbounds float, ptr %add.ptr42.i.i, i64 1
  %475 = load float, ptr %arrayidx49.i.i, align 4, !tbaa !84, !llvm.access.group !81
  %splat.splatinsert50.i.i = insertelement <16 x float> poison, float %475, i64 0
  %splat.splat51.i.i = shufflevector <16 x float> %splat.splatinsert50.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %476 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat51.i.i, <16 x float> %472, <16 x float> %417)
  store <16 x float> %476, ptr %423, align 64, !llvm.access.group !81
  %arrayidx53.i.i = getelementptr inbounds float, ptr %add.ptr42.i.i, i64 2
  %477 = load float, ptr %arrayidx53.i.i, align 8, !tbaa !84, !llvm.access.group !81
  %splat.splatinsert54.i.i = insertelement <16 x float> poison, float %477, i64 0
  %splat.splat55.i.i = shufflevector <16 x float> %splat.splatinsert54.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %478 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat55.i.i, <16 x float> %472, <16 x float> %415)
  store <16 x float> %478, ptr %424, align 64, !llvm.access.group !81
  %arrayidx57.i.i = getelementptr inbounds float, ptr %add.ptr42.i.i, i64 3
  %479 = load float, ptr %arrayidx57.i.i, align 4, !tbaa !84, !llvm.access.group !81
  %splat.splatinsert58.i.i = insertelement <16 x float> poison, float %479, i64 0
  %splat.splat59.i.i = shufflevector <16 x float> %splat.splatinsert58.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %480 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat59.i.i, <16 x float> %472, <16 x float> %413)
  store <16 x float> %480, ptr %425, align 64, !llvm.access.group !81
  store <16 x float> %480, ptr %412, align 64, !llvm.access.group !81
  store <16 x float> %478, ptr %414, align 64, !llvm.access.group !81
  store <16 x float> %476, ptr %416, align 64, !llvm.access.group !81
  store <16 x float> %474, ptr %418, align 64, !llvm.access.group !81
  %481 = extractelement <4 x i64> %468, i64 1
  %482 = shl nuw nsw i64 %481, 6
  %add.ptr42.i.i.1 = getelementptr inbounds float, ptr %435, i64 %482
  %483 = shl i64 %481, 2
  %add44.i.i.1 = and i64 %483, 4294967292
  %idxprom45.i.i.1 = or i64 %add44.i.i.1, 1
  %arrayidx46.i.i.1 = getelementptr inbounds [128 x <16 x float>], ptr %25, i64 0, i64 %idxprom45.i.i.1
  %484 = load <16 x float>, ptr %arrayidx46.i.i.1, align 64, !tbaa !44, !llvm.access.group !81
  %485 = load float, ptr %add.ptr42.i.i.1, align 16, !tbaa !84, !llvm.access.group !81
  %splat.splatinsert.i.i.1 = insertelement <16 x float> poison, float %485, i64 0
  %splat.splat.i.i.1 = shufflevector <16 x float> %splat.splatinsert.i.i.1, <16 x float> poison, <16 x i32> zeroinitializer
  %486 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.i.i.1, <16 x float> %484, <16 x float> %433)
  store <16 x float> %486, ptr %436, align 64, !llvm.access.group !81
  %arrayidx49.i.i.1 = getelementptr inbounds float, ptr %add.ptr42.i.i.1, i64 1
  %487 = load float, ptr %arrayidx49.i.i.1, align 4, !tbaa !84, !llvm.access.group !81
  %splat.splatinsert50.i.i.1 = insertelement <16 x float> poison, float %487, i64 0
  %splat.splat51.i.i.1 = shufflevector <16 x float> %splat.splatinsert50.i.i.1, <16 x float> poison, <16 x i32> zeroinitializer
  %488 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat51.i.i.1, <16 x float> %484, <16 x float> %431)
  store <16 x float> %488, ptr %437, align 64, !llvm.access.group !81
  %arrayidx53.i.i.1 = getelementptr inbounds float, ptr %add.ptr42.i.i.1, i64 2
  %489 = load float, ptr %arrayidx53.i.i.1, align 8, !tbaa !84, !llvm.access.group !81
  %splat.splatinsert54.i.i.1 = insertelement <16 x float> poison, float %489, i64 0
  %splat.splat55.i.i.1 = shufflevector <16 x float> %splat.splatinsert54.i.i.1, <16 x float> poison, <16 x i32> zeroinitializer
  %490 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat55.i.i.1, <16 x float> %484, <16 x float> %429)
  store <16 x float> %490, ptr %438, align 64, !llvm.access.group !81
  %arrayidx57.i.i.1 = getelementptr inbounds float, ptr %add.ptr42.i.i.1, i64 3
  %491 = load float, ptr %arrayidx57.i.i.1, align 4, !tbaa !84, !llvm.access.group !81
  %splat.splatinsert58.i.i.1 = insertelement <16 x float> poison, float %491, i64 0
  %splat.splat59.i.i.1 = shufflevector <16 x float> %splat.splatinsert58.i.i.1, <16 x float> poison, <16 x i32> zeroinitializer
  %492 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat59.i.i.1, <16 x float> %484, <16 x float> %427)
  store <16 x float> %492, ptr %439, align 64, !llvm.access.group !81
  store <16 x float> %492, ptr %426, align 64, !llvm.access.group !81
  store <16 x float> %490, ptr %428, align 64, !llvm.access.group !81
  store <16 x float> %488, ptr %430, align 64, !llvm.access.group !81
  store <16 x float> %486, ptr %432, align 64, !llvm.access.group !81
  %493 = extractelement <4 x i64> %468, i64 2
  %494 = shl nuw nsw i64 %493, 6
  %add.ptr42.i.i.2 = getelementptr inbounds float, ptr %449, i64 %494
  %495 = shl i64 %493, 2
  %add44.i.i.2 = and i64 %495, 4294967292
  %idxprom45.i.i.2 = or i64 %add44.i.i.2, 2
  %arrayidx46.i.i.2 = getelementptr inbounds [128 x <16 x float>], ptr %25, i64 0, i64 %idxprom45.i.i.2
  %496 = load <16 x float>, ptr %arrayidx46.i.i.2, align 64, !tbaa !44, !llvm.access.group !81
  %497 = load float, ptr %add.ptr42.i.i.2, align 16, !tbaa !84, !llvm.access.group !81
  %splat.splatinsert.i.i.2 = insertelement <16 x float> poison, float %497, i64 0
  %splat.splat.i.i.2 = shufflevector <16 x float> %splat.splatinsert.i.i.2, <16 x float> poison, <16 x i32> zeroinitializer
  %498 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.i.i.2, <16 x float> %496, <16 x float> %447)
  store <16 x float> %498, ptr %450, align 64, !llvm.access.group !81
  %arrayidx49.i.i.2 = getelementptr inbounds float, ptr %add.ptr42.i.i.2, i64 1
  %499 = load float, ptr %arrayidx49.i.i.2, align 4, !tbaa !84, !llvm.access.group !81
  %splat.splatinsert50.i.i.2 = insertelement <16 x float> poison, float %499, i64 0
  %splat.splat51.i.i.2 = shufflevector <16 x float> %splat.splatinsert50.i.i.2, <16 x float> poison, <16 x i32> zeroinitializer
  %500 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat51.i.i.2, <16 x float> %496, <16 x float> %445)
  store <16 x float> %500, ptr %451, align 64, !llvm.access.group !81
  %arrayidx53.i.i.2 = getelementptr inbounds float, ptr %add.ptr42.i.i.2, i64 2
  %501 = load float, ptr %arrayidx53.i.i.2, align 8, !tbaa !84, !llvm.access.group !81
  %splat.splatinsert54.i.i.2 = insertelement <16 x float> poison, float %501, i64 0
  %splat.splat55.i.i.2 = shufflevector <16 x float> %splat.splatinsert54.i.i.2, <16 x float> poison, <16 x i32> zeroinitializer
  %502 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat55.i.i.2, <16 x float> %496, <16 x float> %443)
  store <16 x float> %502, ptr %452, align 64, !llvm.access.group !81
  %arrayidx57.i.i.2 = getelementptr inbounds float, ptr %add.ptr42.i.i.2, i64 3
  %503 = load float, ptr %arrayidx57.i.i.2, align 4, !tbaa !84, !llvm.access.group !81
  %splat.splatinsert58.i.i.2 = insertelement <16 x float> poison, float %503, i64 0
  %splat.splat59.i.i.2 = shufflevector <16 x float> %splat.splatinsert58.i.i.2, <16 x float> poison, <16 x i32> zeroinitializer
  %504 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat59.i.i.2, <16 x float> %496, <16 x float> %441)
  store <16 x float> %504, ptr %453, align 64, !llvm.access.group !81
  store <16 x float> %504, ptr %440, align 64, !llvm.access.group !81
  store <16 x float> %502, ptr %442, align 64, !llvm.access.group !81
  store <16 x float> %500, ptr %444, align 64, !llvm.access.group !81
  store <16 x float> %498, ptr %446, align 64, !llvm.access.group !81
  %505 = extractelement <4 x i64> %468, i64 3
  %506 = shl nuw nsw i64 %505, 6
  %add.ptr42.i.i.3 = getelementptr inbounds float, ptr %463, i64 %506
  %507 = shl i64 %505, 2
  %add44.i.i.3 = and i64 %507, 4294967292
  %idxprom45.i.i.3 = or i64 %add44.i.i.3, 3
  %arrayidx46.i.i.3 = getelementptr inbounds [128 x <16 x float>], ptr %25, i64 0, i64 %idxprom45.i.i.3
  %508 = load <16 x float>, ptr %arrayidx46.i.i.3, align 64, !tbaa !44, !llvm.access.group !81
  %509 = load float, ptr %add.ptr42.i.i.3, align 16, !tbaa !84, !llvm.access.group !81
  %splat.splatinsert.i.i.3 = insertelement <16 x float> poison, float %509, i64 0
  %splat.splat.i.i.3 = shufflevector <16 x float> %splat.splatinsert.i.i.3, <16 x float> poison, <16 x i32> zeroinitializer
  %510 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.i.i.3, <16 x float> %508, <16 x float> %461)
  store <16 x float> %510, ptr %464, align 64, !llvm.access.group !81
  %arrayidx49.i.i.3 = getelementptr inbounds float, ptr %add.ptr42.i.i.3, i64 1
  %511 = load float, ptr %arrayidx49.i.i.3, align 4, !tbaa !84, !llvm.access.group !81
  %splat.splatinsert50.i.i.3 = insertelement <16 x float> poison, float %511, i64 0
  %splat.splat51.i.i.3 = shufflevector <16 x float> %splat.splatinsert50.i.i.3, <16 x float> poison, <16 x i32> zeroinitializer
  %512 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat51.i.i.3, <16 x float> %508, <16 x float> %459)
  store <16 x float> %512, ptr %465, align 64, !llvm.access.group !81
  %arrayidx53.i.i.3 = getelementptr inbounds float, ptr %add.ptr42.i.i.3, i64 2
  %513 = load float, ptr %arrayidx53.i.i.3, align 8, !tbaa !84, !llvm.access.group !81
  %splat.splatinsert54.i.i.3 = insertelement <16 x float> poison, float %513, i64 0
  %splat.splat55.i.i.3 = shufflevector <16 x float> %splat.splatinsert54.i.i.3, <16 x float> poison, <16 x i32> zeroinitializer
  %514 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat55.i.i.3, <16 x float> %508, <16 x float> %457)
  store <16 x float> %514, ptr %466, align 64, !llvm.access.group !81
  %arrayidx57.i.i.3 = getelementptr inbounds float, ptr %add.ptr42.i.i.3, i64 3
  %515 = load float, ptr %arrayidx57.i.i.3, align 4, !tbaa !84, !llvm.access.group !81
  %splat.splatinsert58.i.i.3 = insertelement <16 x float> poison, float %515, i64 0
  %splat.splat59.i.i.3 = shufflevector <16 x float> %splat.splatinsert58.i.i.3, <16 x float> poison, <16 x i32> zeroinitializer
  %516 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat59.i.i.3, <16 x float> %508, <16 x float> %455)
  store <16 x float> %516, ptr %467, align 64, !llvm.access.group !81
  %517 = add nuw nsw <4 x i64> %468, <i64 1, i64 1, i64 1, i64 1>
  store <4 x i64> %517, ptr %411, align 32
  store <16 x float> %516, ptr %454, align 64, !llvm.access.group !81
  store <16 x float> %514, ptr %456, align 64, !llvm.access.group !81
  store <16 x float> %512, ptr %458, align 64, !llvm.access.group !81
  store <16 x float> %510, ptr %460, align 64, !llvm.access.group !81
  %518 = add nuw nsw i64 %_local_id_y.i.9, 1
  %exitcond10.not = icmp eq i64 %518, 16
  br i1 %exitcond10.not, label %pregion_for_end44.i.i, label %pregion_for_entry.pregion_for_init39.i.i.backedge

pregion_for_entry.pregion_for_init39.i.i.backedge: ; preds = %pregion_for_end44.i.i, %pregion_for_entry.pregion_for_init39.i.i
  %_local_id_y.i.9.be = phi i64 [ %518, %pregion_for_entry.pregion_for_init39.i.i ], [ 0, %pregion_for_end44.i.i ]
  br label %pregion_for_entry.pregion_for_init39.i.i, !llvm.loop !86

pregion_for_end44.i.i:                            ; preds = %pregion_for_entry.pregion_for_init39.i.i
  %519 = extractelement <4 x i64> %517, i64 3
  %exitcond.not.i.i.le.le = icmp eq i64 %519, 32
  br i1 %exitcond.not.i.i.le.le, label %pregion_for_entry.pregion_for_init31.i.i.preheader, label %pregion_for_entry.pregion_for_init39.i.i.backedge

pregion_for_entry.pregion_for_init31.i.i.preheader: ; preds = %pregion_for_end44.i.i
  br label %pregion_for_entry.pregion_for_init31.i.i

pregion_for_end20.i.i:                            ; preds = %pregion_for_entry.pregion_for_init.i.i
  call void @llvm.lifetime.end.p0(i64 256, ptr nonnull %.conv6.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.total0.0142.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.total1.0141.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 256, ptr nonnull %.top.0140.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.total3.0139.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.total2.0138.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 512, ptr nonnull %.indvars.iv151.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.sum3.0135.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.sum2.0134.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.sum1.0133.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.sum0.0132.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 512, ptr nonnull %.add.ptr39156.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 512, ptr nonnull %.add.ptr157.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 512, ptr nonnull %.8.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 64, ptr nonnull %.cmp9130.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.7.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.6.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.5.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.4.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.3.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.2.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.1.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.0.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.add66.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.add65.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.add64.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.add63.pocl_context.i.i)
  br label %_pocl_kernel_gram.exit

_pocl_kernel_gram.exit:                           ; preds = %pregion_for_end20.i.i, %pregion_for_end92.i.i
  ret void
}
